// Sums the light that leaves a facet: from the sun, from lamps and from all round.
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

// What a lamp gives at this offset from it, to a face turned towards it.
vec3 lamp_light(Light lamp, vec3 to_lamp, float away) {
    float falloff = square(lamp.radius / max(away, lamp.radius));
    float window = square(saturate(1.0 - square(square(away / lamp.reach))));
    float inside = (dot(-to_lamp, lamp.direction) - lamp.cone) / (0.4 * (1.0 - lamp.cone) + 1e-6);
    float beam = lamp.cone > -1.0 ? smoothstep(0.0, 1.0, inside) : 1.0;
    return lamp.colour * falloff * window * beam;
}

// `reaching` has a bit for each of the lights that comes near this instance.
vec3 from_lamps(Facet facet, vec3 position, uvec2 reaching) {
    vec3 sum = vec3(0.0);
    while (reaching != uvec2(0u)) {
        bool low = reaching.x != 0u;
        Light lamp = lights[low ? findLSB(reaching.x) : 32 + findLSB(reaching.y)];
        reaching &= reaching - uvec2(low, !low);
        vec3 offset = lamp.position + frame.local_origin - position;
        float away = length(offset) + 1e-6;
        if (away < lamp.reach) {
            vec3 to_lamp = offset / away;
#if DETAIL > 0
            vec3 share = reflected(facet, to_lamp, 0.1 * min(lamp.radius / away, 1.0));
#else
            vec3 share = (facet.diffuse + facet.specular) * saturate(dot(facet.normal, to_lamp)) / PI;
#endif
            sum += lamp_light(lamp, to_lamp, away) * share;
        }
    }
    return sum;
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
