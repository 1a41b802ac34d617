// Light that fades to nothing at the edges of its quad.
#include "rush/glow.glsl"

layout(location = 0) out vec4 radiance;

void main() {
    vec2 within = max(1.0 - glow.across * glow.across, 0.0);
    radiance = vec4(glow.light * within.x * within.x * within.y * within.y, 0.0);
}
