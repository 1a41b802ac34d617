// Shades a sprite.
#include "sprites/shapes.glsl"
#include "sprites/softness.glsl"

layout(binding = UNIT_OWN) uniform sampler2D puffs;
layout(location = 0) out vec4 radiance;

void main() {
    int shape = sprite.kind.x;
    float squared = dot(sprite.at, sprite.at);
    // End on, the whole of a streak is seen through its head.
    float along = sprite.along.x / sprite.along.y * sprite.state.w;

    // A plume's pattern streams from the nozzle.
    vec2 uv = 0.2 * sprite.at;
    if (shape == SHAPE_PLUME) uv.y = 0.15 * along - fract(1.5 * frame.time);
    vec4 noise = 6.0 * texture(puffs, uv + sprite.state.y * vec2(17.0, 31.0)) - 3.0;

    if (shape == SHAPE_GLOW) radiance = glow(sprite.colour, squared);
    else if (shape == SHAPE_BOLT) radiance = bolt(squared, along);
    else if (shape == SHAPE_SPARK) radiance = spark(sprite.colour, squared, along);
    else if (shape == SHAPE_PLUME) radiance = plume(squared, along, noise);
    else radiance = shield(squared, noise);
    radiance = softened(max(radiance, 0.0) * sprite.state.z, sprite.position, sprite.softness, sprite.kind.y);
}
