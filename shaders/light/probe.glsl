// The light from all round at a point: what the probe saw, near the seat; farther off, or with no
// probe, sky and planet and a guess at what bounces.
#include "light/lamps.glsl"
#include "light/surroundings.glsl"

// What a hull's sunlit plates throw on their neighbours, as a share of the sun's light.
const float HULL_BOUNCE = 0.004;
// Within a cabin: the share of the surroundings that the canopy lets in, the daylight that its
// walls pass round, and the glow of its instruments, which is all that it has at night.
const float CABIN_OPENNESS = 0.7;
const vec3 CABIN_BOUNCE = vec3(0.004, 0.007, 0.012);
const vec3 CABIN_GLOW = vec3(2.0, 1.65, 1.35);
// Within a room: the sunlight that its walls pass round, for each share of daylight; the least that
// it is lit by; and the metres from the seat within which the probe has seen it.
const vec3 ROOM_SUN = vec3(0.085, 0.08, 0.072);
const vec3 ROOM_GLOW = vec3(0.5, 0.5, 0.55);
const float ROOM_REACH = 9.0;

// Bounced light is given a direction, from above the seat, or it would flatten every form.
vec3 guessed(vec3 open, vec3 direction, float lean, bool in_cabin) {
    if (!in_cabin) return open + HULL_BOUNCE * frame.sun_light;
    float above = dot(direction, rotate(cascades.riding, vec3(0.0, 1.0, 0.0)));
    if (shelter >= 1.0) return (fract(shelter) * (open + ROOM_SUN * frame.sun_light) + ROOM_GLOW) * (1.0 + 0.5 * lean * above);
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
    // A room only mirrors the probe, or its walls would change as the viewer walked about.
    if (shelter >= 1.0) share *= float(alpha < 1.0) * (1.0 - smoothstep(0.5, 1.0, length(position) / ROOM_REACH));
    if (share > 0.0) {
        vec4 way = in_cabin ? vec4(unrotate(cascades.riding, direction), 0.0) : vec4(direction, 1.0);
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
