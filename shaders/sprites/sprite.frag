// Shades a sprite, and tests its depth by hand so that it sinks softly into what is solid.
#include "post/display.glsl"
#include "sprites/shapes.glsl"

layout(binding = UNIT_OWN) uniform sampler2D puffs;
layout(location = 0) out vec4 radiance;

const float CABIN = 1.3;  // nothing shows within this many metres of the seat

float openness() {
    float ahead = 1.0 / gl_FragCoord.w, open = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        float depth = texelFetch(scene_depths, ivec3(gl_FragCoord.xy, sprite.kind.y), i).r;
        float gap = NEAR / max(depth, 1e-12) - ahead;
        open += smoothstep(-sprite.softness, 0.3 * sprite.softness, gap);
    }
    return open / float(SAMPLES) * smoothstep(CABIN, 1.6 * CABIN, length(sprite.position));
}

void main() {
    int shape = sprite.kind.x;
    float age = sprite.state.x, squared = dot(sprite.at, sprite.at);
    // End on, the whole of a streak is seen through its head.
    float along = sprite.along.x / sprite.along.y * sprite.state.w;

    // A billow's pattern swells as it rolls; a plume's streams from the nozzle.
    vec2 uv = sprite.at * (0.2 - 0.05 * age - 0.03 * (1.0 - squared));
    if (shape == SHAPE_PLUME) uv = vec2(0.2 * sprite.at.x, 0.15 * along - fract(1.5 * frame.time));
    uv += sprite.state.y * vec2(17.0, 31.0);
    if (shape == SHAPE_TRAIL) uv = vec2(0.07 * sprite.at.x, mix(sprite.colour.g, sprite.colour.b, along));
    vec4 noise = 6.0 * texture(puffs, uv) - 3.0;

    if (shape == SHAPE_GLOW) radiance = glow(squared);
    else if (shape == SHAPE_BOLT) radiance = bolt(squared, along);
    else if (shape == SHAPE_SPARK) radiance = spark(squared, along);
    else if (shape == SHAPE_PLUME) radiance = plume(squared, along, noise);
    else if (shape == SHAPE_FIRE) radiance = fire(squared, noise);
    else if (shape == SHAPE_SHIELD) radiance = shield(squared, noise);
    else if (shape == SHAPE_SMOKE) radiance = smoke(squared, noise);
    else if (shape == SHAPE_TRAIL) radiance = trail(squared, along, noise);
    else radiance = ring(squared, noise);
    radiance = max(radiance, 0.0) * sprite.state.z * openness();
}
