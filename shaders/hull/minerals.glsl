// The patterns that run through a solid instead of lying on a sheet: rock, and cooling metal.
#include "hull/marks.glsl"

const vec2 LAYER = vec2(38.0, 114.0);  // how far apart on the sheet the layers of a volume are
const mat3 ASKEW = mat3(0.6, 0.64, 0.48, -0.8, 0.48, 0.36, 0.0, -0.6, 0.8);

vec4 lot(vec3 cell) { return dice(cell.xy + LAYER * floor(cell.z)); }

// Four smooth noises from -0.5 to 0.5 through space, with lumps a unit across.
vec4 lumps(vec3 at, float pixel) {
    vec2 layer = at.xy + LAYER * floor(at.z);
    return (mix(mottle(layer), mottle(layer + LAYER), fract(at.z)) - 0.5) * resolved(1.0, pixel);
}

// Noise that is linear within each tetrahedron of a lattice, and so lights as chipped stone does.
// Gives its slope, then its height.
vec4 chips(vec3 at, float pixel) {
    float seen = resolved(0.7, pixel);
    if (seen == 0.0) return vec4(0.0);
    at += dot(at, vec3(1.0 / 3.0));
    vec3 cell = floor(at), part = at - cell, ahead = step(part.yzx, part), behind = 1.0 - ahead.zxy;
    vec3 first = min(ahead, behind), second = max(ahead, behind);
    vec4 corners = vec4(lot(cell).x, lot(cell + first).x, lot(cell + second).x, lot(cell + 1.0).x);
    vec3 slope = mat3(first, second - first, 1.0 - second) * (corners.yzw - corners.xyz);
    return seen * vec4(slope + dot(slope, vec3(1.0 / 3.0)), corners.x + dot(slope, part) - 0.5);
}

// At most one crater or stone to a cell of space: how it tilts the normal, then how it pales.
vec4 pock(vec3 at, vec3 normal, float pixel, float craters) {
    vec4 own = lot(at);
    float radius = 0.1 + 0.24 * own.w * own.w;
    vec3 from = fract(at) - 0.5 - (own.xyz - 0.5) * (1.0 - 2.7 * radius);
    float height = dot(from, normal);
    vec3 outward = (from - height * normal) / radius;
    float away = length(outward), seen = resolved(radius, pixel) * saturate(3.0 - 3.0 * abs(height) / radius);
    float wall = saturate((0.85 - away) / (0.08 + pixel / radius) + 0.5);
    float apron = (1.0 - wall) * saturate(3.0 - 2.6 * away);
    vec4 crater = vec4(outward * (0.5 * apron - 1.2 * wall), 0.7 * apron - 0.35 * wall);
    vec4 stone = vec4(outward * 1.5 * wall, 0.5 * wall - 0.9 * apron);
    return seen * (fract(own.x * 16.0) < craters ? crater : stone);
}

// No two rocks are alike: they run from sooty grey to rusty brown.
vec3 ore(float number) {
    vec2 own = fract(number * vec2(0.618, 0.387) + 0.5);
    return mix(vec3(0.9, 0.98, 1.1), vec3(1.2, 0.96, 0.76), own.x) * (0.42 + 0.56 * own.y);
}

// Broken crags between flats of dust, with beds running through both, and pocked all over.
void rock(inout Material material, Sheet sheet, vec3 position) {
    vec3 at = ASKEW * position / sheet.size, normal = ASKEW * material.normal;
    float pixel = sheet.pixel;
    vec4 broad = lumps(0.3 * at, 0.3 * pixel), relief = vec4(0.0);
    // Each scale is bent by the last, or the lattice would show.
    vec3 bent = 0.55 * at + 0.5 * broad.xyz;
    float pace = 0.55, crags = 1.0, cleft = 0.0;
    for (int octave = 0; octave < 3 + DETAIL; octave++) {
        vec4 chip = chips(bent, pace * pixel);
        if (octave == 1) crags = smoothstep(-0.14, 0.06, broad.z + 0.5 * relief.w + 0.3 * chip.w);
        relief += chip * (octave == 0 ? 0.3 : mix(0.13, 0.42, crags));
        cleft += saturate(-3.0 * chip.w - 0.25) * crags;
        bent = 3.1 * bent.yzx + 0.45 * chip.w + 7.7;
        pace *= 3.1;
    }
    vec3 ragged = at + 0.12 * relief.w;
    relief += pock(0.8 * ragged, normal, 0.8 * pixel, 0.9) * (1.0 - 0.5 * crags);
    relief += 0.8 * pock(4.3 * ragged + 0.4, normal, 4.3 * pixel, 0.35) * (1.0 - 0.7 * crags);
#if DETAIL > 1
    relief += 0.8 * pock(13.0 * ragged + 0.7, normal, 13.0 * pixel, 0.1) * (1.0 - crags);
#endif
    material.normal += (relief.xyz - normal * dot(relief.xyz, normal)) * ASKEW;

    float bed = 2.3 * at.y + 3.0 * broad.y + 0.7 * relief.w;
    float beds = (mottle(vec2(bed, 0.0)).x - 0.5) * resolved(0.4, pixel) * crags;
    material.albedo *= mix(vec3(1.45, 1.33, 1.2), vec3(0.92, 0.9, 0.9), crags);
    material.albedo *= max(1.0 + 1.3 * broad.x + 0.9 * relief.w + 0.9 * beds - 0.4 * cleft, 0.2);
    material.albedo *= 0.3 + 0.7 * square(material.occlusion);
    material.occlusion *= saturate(1.0 - 0.4 * cleft);
    material.roughness -= 0.15 * crags;
}

// Hot patches in a black crust, from dull red to yellow.
void embers(inout Material material, Sheet sheet, vec3 position) {
    vec3 at = ASKEW * position / sheet.size;
    float heat = 0.48 + 1.5 * lumps(0.6 * at, 0.6 * sheet.pixel).x + 0.9 * lumps(3.7 * at, 3.7 * sheet.pixel).y;
    heat = saturate(heat);
    material.emission *= square(heat) * vec3(2.0, 0.3 + 2.2 * square(heat), 2.0 * heat * square(heat));
    material.albedo = vec3(0.015);
}
