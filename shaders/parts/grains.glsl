// What a material shows from near by. `at` is in metres, with x along its grain.
#include "hull/marks.glsl"

// Growth rings round a pith that runs a little askew, so that a flat face shows their arches.
// It gives the share of dark wood.
float late_wood(vec3 at, float pixel) {
    vec2 sway = abs(fract(at.x * vec2(0.37, 0.61) + at.zy * 1.3) - 0.5);
    vec2 off = at.yz + 0.11 * sway * sway * (3.0 - 4.0 * sway) + 0.012 * sway.yx;
    float years = 95.0 * length(off), ring = fract(years + 0.9 * abs(fract(0.19 * years) - 0.5));
    float late = ring * ring * saturate((1.0 - ring) / (0.1 + 95.0 * pixel));
    float broad = (abs(fract(0.117 * years) - 0.5) - 0.25) * resolved(0.09, pixel);
    return mix(0.27, late, resolved(0.016, pixel)) + 0.7 * broad;
}

vec3 wood_tone(float late) { return mix(vec3(1.3, 1.36, 1.4), vec3(0.3, 0.2, 0.14), late); }

// A twill: 1 or -1 by which way the top thread runs, fading to 0.
float twill(vec2 at, float pixel) {
    vec2 cell = floor(at * 160.0);
    return (2.0 * step(0.45, fract(0.25 * (cell.x + cell.y))) - 1.0) * resolved(0.011, pixel);
}

#if DETAIL > 0
void show_grain(inout Material material, Sheet sheet, int grain, vec3 at) {
    float pixel = sheet.pixel * sheet.size;
    vec2 flat_at = sheet.at * sheet.size, fibre = vec2(at.x, at.y + at.z);
    bool streaked = grain == GRAIN_WOOD || grain == GRAIN_BRUSHED;
    vec4 fine = mottle(streaked ? fibre * vec2(14.0, 700.0) : flat_at * 420.0) - 0.5;
    vec4 coarse = mottle(streaked ? fibre * vec2(2.5, 130.0) : flat_at * 70.0) - 0.5;
    vec4 noise = fine * resolved(streaked ? 0.002 : 0.003, pixel) + 0.6 * coarse * resolved(0.011, pixel);
    vec2 slope = 0.01 * noise.zw;
    if (grain == GRAIN_WOOD) {
        float late = late_wood(at + vec3(0.0, 0.002 * coarse.yz), pixel);
        material.albedo *= wood_tone(saturate(late + 0.3 * noise.x));
        material.roughness -= 0.2 * late;
    } else if (grain == GRAIN_BRUSHED) {
        material.albedo *= 1.0 + 0.16 * noise.x;
        material.roughness += 0.1 * noise.y;
    } else if (grain == GRAIN_CAST) {
        material.albedo *= 1.0 + 0.16 * noise.x;
        slope = 0.14 * noise.zw;
    } else if (grain == GRAIN_WEAVE) {
        float over = twill(flat_at, pixel);
        material.albedo *= 1.0 + 0.5 * over;
        material.roughness += 0.08 * over;
    } else if (grain == GRAIN_SPECKLED) {
        material.albedo *= 1.0 + 0.6 * noise.x;
        slope = 0.08 * noise.zw;
    }
    material.normal += sheet.along * slope.x + sheet.across * slope.y;
}
#endif
