// The light that falls on the ground from afar.
#include "terrain/sunshine.glsl"
#include "terrain/varyings.glsl"

// The colour of rock so hot, from 0 to 1.
vec3 embers(float heat) { return 30.0 * heat * heat * vec3(1.0, 0.03 + 0.2 * heat * heat, 0.012 * heat); }

#ifdef VERTEX_STAGE
#if DETAIL == 0
#include "shadow/sunlit.glsl"
#include "terrain/lamplit.glsl"

// `gloss` is the share of the sky that it mirrors. One cascade serves all as far as `farthest`.
void light_vertex(vec3 world, vec3 up, vec3 normal, vec3 albedo, vec2 outlook, float gloss, vec3 glow, float farthest) {
    Haze haze = haze_before(world);
    vec3 sun = sunlight_at(world), matt = haze.clear * albedo * (1.0 - gloss) / PI;
    vec3 sky = skylight_at(world, normal);
    vec3 falling = sky * outlook.y + sun * bounced(albedo, up, normal, outlook.y);
    vec3 mirrored = reflect(normalize(world), up);
    float glint = gloss * 3.0 * pow(saturate(dot(mirrored, frame.sun_direction)), 24.0) / PI;
    soil.shaded = matt * (falling + lamps_by_night(world, normal)) + haze.clear * (glow + gloss * sky / PI);
    soil.sunned = sun * past_skyline(outlook.x) * (matt * saturate(dot(normal, frame.sun_direction)) + haze.clear * glint);
    soil.haze = haze.light;
    soil.in_atlas = vec4(place_in_atlas(world, normal, farthest), shadows_faded(length(world)));
}
#else
void light_vertex(vec3 world, vec3 normal, vec2 outlook) {
    Haze haze = haze_before(world);
    soil.world = world;
    soil.sun = vec4(sunlight_at(world), outlook.x);
    soil.sky = vec4(skylight_at(world, normal), outlook.y);
    soil.haze = haze.light;
    soil.clear = haze.clear;
}
#endif
#endif
