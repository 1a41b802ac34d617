// Shadows and patterns the light that plain.vert has found.
#include "hull/plain.glsl"
#include "shadow/sunlit.glsl"

layout(location = 0) out vec4 radiance;

void main() {
    float sun = max(filtered_shadow(plain.in_atlas.xyz), plain.in_atlas.w);
    vec2 cell = floor(plain.cell), bright = step(plain.cell - cell, plain.marks.xy);
    float chance = fract(dot(cell * (cell.yx + 3.0), vec2(0.7549, 0.5698)) + 0.618 * cell.x);
    float tone = mix(1.0 - plain.marks.z, 1.0 + plain.marks.w * (chance - 0.5), bright.x * bright.y);
    radiance = vec4(tone * (plain.shaded + sun * plain.sunned), 1.0);
}
