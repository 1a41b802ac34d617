// Shadows and patterns the light that plain.vert has found.
#include "hull/plain.glsl"
#include "parts/floor.glsl"
#include "parts/frost.glsl"
#include "parts/grains.glsl"
#include "parts/plain.glsl"
#include "parts/varyings.glsl"
#include "parts/worklight.glsl"

layout(location = 0) out vec4 radiance;

void main() {
    float sun = max(filtered_shadow(plain.in_atlas.xyz), plain.in_atlas.w);
    vec3 light = plain.shaded + sun * plain.sunned + keyed(working.in_shadows) * working.keyed;
    float pixel = 0.7 * length(fwidth(part.in_stock)), outline = outlined(working.edges, 1.0);
    // With no occlusion, it is the dark line that tells flush parts apart.
    vec3 tone = vec3(pattern_tone() * (1.0 - 0.3 * outline));
    if (part.grain == GRAIN_WOOD) tone *= wood_tone(late_wood(part.in_stock, pixel));
    vec3 markings = floor_tone(part.in_stock.xz);
    radiance = vec4((part.grain == FLOOR ? markings : tone) * light + frost(part.frozen, outline), 1.0);
}
