// One function for each `Pattern` that shapes a surface. Each alters a plain material.
#include "hull/marks.glsl"

const float SEAM = 0.0045;  // half the width of the gap between plates

void tilt(inout Material material, Sheet sheet, vec2 slope) {
    material.normal += sheet.along * slope.x + sheet.across * slope.y;
}

void groove(inout Material material, float cover) {
    material.albedo *= 1.0 - 0.85 * cover;
    material.occlusion *= 1.0 - 0.6 * cover;
}

// A fastener's head at the origin of `at`.
void stud(inout Material material, Sheet sheet, vec2 at, float radius) {
    float seen = resolved(2.5 * radius, sheet.pixel), away = length(at);
    float head = seen * line(away, radius, sheet.pixel);
    groove(material, 0.6 * seen * line(away, 1.4 * radius, sheet.pixel));
    material.albedo = mix(material.albedo, vec3(0.2), head);
    material.metalness = mix(material.metalness, 0.8, head);
}

// Strakes of plates of several lengths, some with a hatch, a grille or studs. Gives the distance
// to the nearest seam.
float plates(inout Material material, Sheet sheet) {
    const float STRAKE = 0.7;
    float row = sheet.at.y / STRAKE + 0.5;
    vec4 strake = dice(vec2(abs(floor(row)), 7.0));
    vec2 size = vec2(0.9 + 1.1 * strake.x, STRAKE);
    vec2 cell = vec2(sheet.at.x / size.x + strake.y, row);
    vec2 halves = 1.0 + step(vec2(0.7, 0.62), dice(cell).zw);
    cell *= halves;
    size /= halves;
    vec4 own = dice(cell + 40.0 * halves);
    vec2 at = (fract(cell) - 0.5) * size, inside = 0.5 * size - abs(at);
    float seam = min(inside.x, inside.y), seen = resolved(0.5, sheet.pixel);

    material.albedo *= 1.0 + seen * (0.36 * (own.x - 0.5) - 0.42 * step(0.92, own.y));
    material.roughness += seen * 0.14 * (own.y - 0.5);
    groove(material, seen * max(line(inside.x, SEAM, sheet.blur.x), line(inside.y, SEAM, sheet.blur.y)));
    material.albedo *= 1.0 - 0.24 * seen * saturate(1.0 - seam * 16.0);
#if DETAIL > 0
    vec2 outward = sign(at) * step(inside, inside.yx);
    tilt(material, sheet, outward * 0.5 * line(seam, 2.2 * SEAM, sheet.pixel) * resolved(0.03, sheet.pixel));
    tilt(material, sheet, (own.zw - 0.5) * 0.03 * seen);
    if (own.z > 0.55) stud(material, sheet, inside - 0.045, 0.008);
    if (own.w > 0.86) {
        vec2 beyond = abs(at) - size * vec2(0.2, 0.24);
        float rim = max(max(beyond.x, beyond.y), 0.7 * (beyond.x + beyond.y) + 0.02);
        float slats = own.x > 0.5 ? step(rim, -0.015) * stripes(at.x * 22.0, 0.55, sheet.blur.x * 22.0) : 0.0;
        groove(material, seen * max(line(abs(rim), 0.7 * SEAM, sheet.pixel), slats));
    }
#endif
    return seam;
}

// One plate that fills its facet, fastened at the corners.
void panel(inout Material material, Sheet sheet) {
    vec2 span = sheet.edges.xz + sheet.edges.yw;
    if (min(span.x, span.y) < 0.3) return;
    groove(material, 0.6 * line(abs(sheet.edge - 0.035), 0.7 * SEAM, sheet.pixel));
    stud(material, sheet, min(sheet.edges.xz, sheet.edges.yw) - 0.085, 0.018);
}

void hazard(inout Material material, Sheet sheet) {
    float band = stripes((sheet.at.x + sheet.at.y) * 2.2, 0.5, sheet.pixel * 3.1);
    material.albedo = mix(material.albedo, vec3(0.012), band);
    material.metalness = 0.5 * band;
}

void ribs(inout Material material, Sheet sheet) {
    const float PITCH = 9.0;
    float within = saturate((sheet.edge - 0.03) / sheet.pixel + 0.5);
    float at = sheet.at.x * PITCH, pixel = sheet.blur.x * PITCH;
    groove(material, within * stripes(at, 0.45, pixel));
    tilt(material, sheet, vec2(within * resolved(0.5, pixel) * (fract(at + 0.5) - 0.5), 0.0));
}

// Floor plate: raised bars, each across its neighbours.
void tread(inout Material material, Sheet sheet) {
    vec2 at = fract(sheet.at) - 0.5;
    at.x *= mod(floor(sheet.at.x) + floor(sheet.at.y), 2.0) * 2.0 - 1.0;
    float bar = block(vec2(at.x + at.y, at.x - at.y), vec2(0.5, 0.12), 1.4 * sheet.pixel);
    material.albedo *= 0.7 + 1.3 * mix(0.12, bar, resolved(0.4, sheet.pixel));
}

// Padding, stitched into rolls.
void fabric(inout Material material, Sheet sheet) {
    bool upright = sheet.along.x > 0.5;
    float at = fract(upright ? sheet.at.y : sheet.at.x) - 0.5, seen = resolved(0.5, sheet.pixel);
    float slope = 5.0 * seen * at * at * at;
    tilt(material, sheet, upright ? vec2(0.0, slope) : vec2(slope, 0.0));
    groove(material, seen * 0.7 * smoothstep(0.4, 0.5, abs(at)));
}
