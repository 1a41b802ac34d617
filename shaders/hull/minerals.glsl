// The patterns that run through a solid instead of lying on a sheet: rock, and cooling metal.
#include "hull/marks.glsl"

const vec2 LAYER = vec2(38.0, 114.0);  // how far apart on the sheet the layers of a volume are
const mat3 ASKEW = mat3(0.6, 0.64, 0.48, -0.8, 0.48, 0.36, 0.0, -0.6, 0.8);

// Four smooth noises from -0.5 to 0.5 through space, with lumps a unit across.
vec4 lumps(vec3 at, float pixel) {
    vec2 layer = at.xy + LAYER * floor(at.z);
    return (mix(mottle(layer), mottle(layer + LAYER), fract(at.z)) - 0.5) * resolved(1.0, pixel);
}

// At most one crater to a cell of space: how it tilts the normal, then how it pales the ground.
vec4 crater(vec3 at, vec3 normal, float pixel) {
    vec4 own = dice(at.xy + LAYER * floor(at.z));
    float radius = 0.12 + 0.24 * own.w * own.w;
    vec3 from = fract(at) - 0.5 - (own.xyz - 0.5) * (1.0 - 2.7 * radius);
    float height = dot(from, normal);
    vec3 outward = (from - height * normal) / radius;
    float away = length(outward), seen = resolved(radius, pixel) * saturate(3.0 - 3.0 * abs(height) / radius);
    float wall = 1.0 - smoothstep(0.72, 0.9, away), apron = (1.0 - wall) * saturate(3.0 - 2.6 * away);
    return seen * vec4(outward * (0.5 * apron - 1.1 * wall), 0.5 * apron - 0.22 * wall);
}

// Dusty ground, pitted at several scales, and paler where it stands open to be scoured.
void rock(inout Material material, Sheet sheet, vec3 position) {
    vec3 at = ASKEW * position / sheet.size, normal = ASKEW * material.normal;
    vec4 broad = lumps(0.35 * at, 0.35 * sheet.pixel);
    vec4 relief = crater(at, normal, sheet.pixel) + 0.36 * lumps(1.7 * at, 1.7 * sheet.pixel);
#if DETAIL > 0
    relief += 0.8 * crater(2.9 * at + 0.4, normal, 2.9 * sheet.pixel);
    relief += 0.42 * lumps(6.1 * at.yzx, 6.1 * sheet.pixel);
#endif
#if DETAIL > 1
    relief += 0.5 * lumps(19.0 * at.zxy, 19.0 * sheet.pixel);
#endif
    material.normal += relief.xyz * ASKEW;
    material.albedo *= mix(vec3(0.85, 0.9, 1.0), vec3(1.15, 1.0, 0.84), saturate(0.5 + 1.6 * broad.x));
    material.albedo *= (1.0 + 0.7 * broad.y + 0.6 * relief.w) * (0.35 + 0.65 * square(material.occlusion));
}

// Hot patches in a black crust, from dull red to yellow.
void embers(inout Material material, Sheet sheet, vec3 position) {
    vec3 at = ASKEW * position / sheet.size;
    float heat = 0.48 + 1.5 * lumps(0.6 * at, 0.6 * sheet.pixel).x + 0.9 * lumps(3.7 * at, 3.7 * sheet.pixel).y;
    heat = saturate(heat);
    material.emission *= square(heat) * vec3(2.0, 0.3 + 2.2 * square(heat), 2.0 * heat * square(heat));
    material.albedo = vec3(0.015);
}
