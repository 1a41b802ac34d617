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
