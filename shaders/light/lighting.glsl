// Sums the light that leaves a facet: from the sun, from lamps and from all round.
#include "light/lamps.glsl"
#include "light/probe.glsl"
#include "light/reflection.glsl"

const float SUN_SIZE = 0.0047;
const float BRIGHTEST = 20000.0;  // a half float must hold it, with what is blended over it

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
        sum += lamp.colour * facet.diffuse * lamp_bounce(lamp, away, dot(facet.normal, to_lamp));
        if (away >= lamp.reach || lit <= 0.0) continue;
        vec3 gloss = highlight(facet, to_lamp, 0.1 * min(lamp.radius / away, 1.0));
        gloss *= highlight_falloff(lamp, away, facet.alpha);
        sum += lamp.colour * lit * (facet.diffuse * lamp_falloff(lamp, away) + gloss);
    }
    return sum * effects.lamps / PI;
#endif
}

vec3 from_all_round(Facet facet, vec3 position, float occlusion, bool in_cabin) {
    vec3 mirrored = normalize(mix(reflect(-facet.to_eye, facet.normal), facet.normal, square(facet.alpha)));
    vec3 glow = glow_at(position, facet.normal, in_cabin);
    vec3 image = image_at(position, mirrored, facet.alpha, in_cabin);
    return occlusion * (facet.diffuse * glow + facet.specular * image * mix(1.0, occlusion, 0.5));
}
