// The light from all round at a point: what the probe saw, near the seat; farther off, or with no
// probe, sky and planet and a guess at what bounces.
#include "light/surroundings.glsl"

// What a hull's sunlit plates throw on their neighbours, as a share of the sun's light.
const float HULL_BOUNCE = 0.004;
// Within a cabin: the share of the surroundings that the canopy lets in, the daylight that its
// walls pass round, and the glow of its instruments, which is all that it has at night.
const float CABIN_OPENNESS = 0.7;
const vec3 CABIN_BOUNCE = vec3(0.004, 0.007, 0.012);
const vec3 CABIN_GLOW = vec3(2.0, 1.65, 1.35);

// Bounced light is given a direction, from above the seat, or it would flatten every form.
vec3 guessed(vec3 open, vec3 direction, float lean, bool in_cabin) {
    if (!in_cabin) return open + HULL_BOUNCE * frame.sun_light;
    float above = dot(direction, frame.world_from_seat[1].xyz);
    return open * CABIN_OPENNESS + (CABIN_BOUNCE * frame.sun_light + CABIN_GLOW) * (1.0 + lean * above);
}

#if DETAIL > 0
layout(binding = UNIT_PROBE) uniform samplerCubeArray probe;
#endif

// `open` is what would come from that way with nothing near.
vec3 near_seat(vec3 open, vec3 position, vec3 direction, float alpha, bool in_cabin) {
    vec3 light = guessed(open, direction, mix(0.8, 0.5, alpha), in_cabin);
#if DETAIL > 0
    float share = effects.reflections * (1.0 - smoothstep(0.4, 1.0, length(position) / look.probe_reach));
    if (share > 0.0) {
        vec4 way = in_cabin ? vec4(direction * mat3(frame.world_from_seat), 0.0) : vec4(direction, 1.0);
        vec4 seen = textureLod(probe, way, 3.0 * sqrt(alpha));
        light = mix(light, seen.rgb + seen.a * open, share);
    }
#endif
    return light;
}

// The mean radiance that a matt face receives.
vec3 glow_at(vec3 position, vec3 normal, bool in_cabin) {
    return near_seat(surrounding_glow(normal), position, normal, 1.0, in_cabin);
}

// The radiance seen along `direction`, blurred by a GGX lobe of this alpha.
vec3 image_at(vec3 position, vec3 direction, float alpha, bool in_cabin) {
    return near_seat(surrounding_image(direction, alpha), position, direction, alpha, in_cabin);
}
