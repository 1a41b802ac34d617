// Sums the light that leaves a facet: from the sun, from lamps and from all round.
#include "light/lamps.glsl"
#include "light/reflection.glsl"
#include "light/surroundings.glsl"

const float SUN_SIZE = 0.0047;
const float BRIGHTEST = 20000.0;  // a half float must hold it, with what is blended over it

// What a hull's sunlit plates throw on their neighbours, as a share of the sun's light.
const float HULL_BOUNCE = 0.004;
// Within a cabin: the share of the surroundings that the canopy lets in, the daylight that its
// walls pass round, and the glow of its instruments, which is all that it has at night.
const float CABIN_OPENNESS = 0.7;
const vec3 CABIN_BOUNCE = vec3(0.004, 0.007, 0.012);
const vec3 CABIN_GLOW = vec3(2.0, 1.65, 1.35);

vec3 from_sun(Facet facet) {
    return frame.sun_light * reflected(facet, frame.sun_direction, SUN_SIZE);
}

// On a glossy face a highlight keeps its strength far beyond where the matt light has faded.
float highlight_falloff(Lamp lamp, float away, float alpha) {
    float near = min(lamp.radius / away, 1.0), carry = look.lamps_carry * square(1.0 - alpha);
    return near * mix(near, 1.0, carry) * (1.0 - smoothstep(0.75, 1.0, away / lamp.reach));
}

vec3 from_lamps(Facet facet, vec3 position) {
#if DETAIL == 0
    return (facet.diffuse + facet.specular) * lamplight(position, facet.normal) / PI;
#else
    vec3 sum = vec3(0.0);
    for (Walk walk = lamps_near(position); next_lamp(walk);) {
        Lamp lamp = lamps[walk.lamp];
        vec3 offset = lamp.position - position;
        float away = length(offset) + 1e-6;
        vec3 to_lamp = offset / away;
        float lit = dot(facet.normal, to_lamp) * lamp_beam(lamp, -to_lamp);
        if (away >= lamp.reach || lit <= 0.0) continue;
        vec3 gloss = highlight(facet, to_lamp, 0.1 * min(lamp.radius / away, 1.0));
        gloss *= highlight_falloff(lamp, away, facet.alpha);
        sum += lamp.colour * lit * (facet.diffuse * lamp_falloff(lamp, away) + gloss);
    }
    return sum * effects.lamps / PI;
#endif
}

vec3 from_all_round(Facet facet, float occlusion, bool in_cabin) {
    vec3 mirrored = reflect(-facet.to_eye, facet.normal);
    vec3 glow = surrounding_glow(facet.normal);
    vec3 image = surrounding_image(normalize(mix(mirrored, facet.normal, square(facet.alpha))), facet.alpha);

    vec3 bounce = HULL_BOUNCE * frame.sun_light;
    float openness = 1.0;
    if (in_cabin) {
        bounce = CABIN_BOUNCE * frame.sun_light + CABIN_GLOW;
        openness = CABIN_OPENNESS;
    }
    // Bounced light is given a direction, from above the seat, or it would flatten every form.
    vec3 above = frame.world_from_seat[1].xyz;
    glow = glow * openness + bounce * (1.0 + (in_cabin ? 0.5 * dot(facet.normal, above) : 0.0));
    image = image * openness + bounce * (1.0 + (in_cabin ? 0.8 * dot(mirrored, above) : 0.0));
    return occlusion * (facet.diffuse * glow + facet.specular * image * mix(1.0, occlusion, 0.5));
}
