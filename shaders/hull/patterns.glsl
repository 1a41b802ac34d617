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

// Bays between frames, each cut again and again into plates, some with a hatch, a grille or studs.
// Gives the distance to the nearest seam.
float plates(inout Material material, Sheet sheet) {
    vec2 size = vec2(2.6, 1.5), cell = sheet.at / size + 0.5;
    vec4 bay = dice(vec2(cell.x, abs(floor(cell.y)))), own = bay;
    vec2 at = (fract(cell) - 0.5) * size;
    for (int cut = 0; cut < 3; cut++) {
        if (cut > 0 && own.w < 0.22) break;
        vec2 way = size.x > 1.5 * size.y * (0.5 + own.y) ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
        float span = dot(size, way), where = (own.z - 0.5) * 0.5 * span;
        float side = dot(at, way) > where ? 1.0 : -1.0;
        at -= way * 0.5 * (where + 0.5 * side * span);
        size -= way * (0.5 * span + side * where);
        own = dice(own.xy * 255.0 + 300.0 * side);
    }
    vec2 inside = 0.5 * size - abs(at);
    float seam = min(inside.x, inside.y), seen = resolved(0.5, sheet.pixel);

    material.albedo *= 1.0 + 0.28 * (bay.x - 0.5) * resolved(1.5, sheet.pixel);
    material.albedo *= 1.0 + seen * (0.16 * (own.x - 0.5) - 0.45 * step(0.94, own.y));
    material.roughness += seen * 0.14 * (own.y - 0.5);
    groove(material, seen * max(line(inside.x, SEAM, sheet.blur.x), line(inside.y, SEAM, sheet.blur.y)));
    material.albedo *= 1.0 - 0.2 * seen * saturate(1.0 - seam * 22.0);
#if DETAIL > 0
    vec2 outward = sign(at) * step(inside, inside.yx);
    tilt(material, sheet, outward * 0.5 * line(seam, 2.2 * SEAM, sheet.pixel) * resolved(0.03, sheet.pixel));
    tilt(material, sheet, (own.zw - 0.5) * 0.03 * seen);
    if (own.z > 0.55) stud(material, sheet, inside - 0.045, 0.008);
    if (own.w > 0.84) {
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
