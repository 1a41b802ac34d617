// Hull plates. A great ship has them at three scales: blocks that show from kilometres off, plates,
// and the hatches, stencils and lights that tell its size from near.
#include "hull/patterns.glsl"

const float GREAT = 2.5;  // metres: a pattern of this size or more is a great ship's
const vec3 LETTERING = vec3(0.015);
const vec3 CAUTION = vec3(0.42, 0.24, 0.012);
const vec3 DECK_LIGHT = vec3(40.0, 32.0, 22.0);

struct Plate {
    vec2 at;     // from its middle
    vec2 size;
    vec4 own;    // its dice
    float seam;  // the distance to the nearest
};

const Plate SEAMLESS = Plate(vec2(0.0), vec2(2.0), vec4(0.5), 1.0);

// Bays between frames are cut again and again.
Plate plate_at(vec2 cell, vec2 size, vec4 own) {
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
    return Plate(at, size, own, min(inside.x, inside.y));
}

// A bold word over two lines of small ones, too small ever to be read. It is 3 wide and 1 tall.
float notice(vec2 at, float seed, float pixel) {
    float within = block(at, vec2(1.5, 0.5), pixel);
    if (within == 0.0) return 0.0;
    vec2 pitch = at.y > 0.0 ? vec2(3.0, 2.0) : vec2(7.0, 4.0), letter = at * pitch;
    vec4 own = dice(letter + 99.0 * seed);
    vec2 inside = fract(letter) - 0.5;
    float blur = pixel * pitch.x, ink = block(inside, vec2(0.38, 0.36), blur) * step(0.16, own.x);
    ink *= 1.0 - block(inside - (round(2.0 * own.yz) - 1.0) * vec2(0.16, 0.2), vec2(0.18, 0.16), blur);
    return within * mix(0.35, ink, resolved(1.5, blur));
}

// A hatch with a bevelled rim: slatted, or else with a handle and a painted border.
void hatch(inout Material material, Sheet sheet, Plate plate) {
    vec2 beyond = abs(plate.at) - plate.size * vec2(0.2, 0.24);
    float rim = max(max(beyond.x, beyond.y), 0.7 * (beyond.x + beyond.y) + 0.02);
    float inside = saturate((-0.012 - rim) / sheet.pixel + 0.5);
    if (plate.own.x > 0.5) {
        groove(material, inside * stripes(plate.at.x * 22.0, 0.55, sheet.blur.x * 22.0));
    } else {
        float bands = stripes((plate.at.x + plate.at.y) * 16.0, 0.5, sheet.pixel * 22.0);
        float border = line(abs(rim - 0.018), 0.012, sheet.pixel) * step(plate.own.x, 0.16);
        material.albedo = mix(material.albedo * (1.0 - 0.3 * inside), mix(CAUTION, LETTERING, bands), border);
        groove(material, block(plate.at - plate.size * vec2(0.11, 0.0), vec2(0.008, 0.03), sheet.pixel));
    }
    groove(material, line(abs(rim), 0.7 * SEAM, sheet.pixel));
    tilt(material, sheet, sign(plate.at) * step(beyond.yx, beyond) * 0.5 * line(abs(rim + 0.008), 0.005, sheet.pixel));
}

// What is the size of a person, on a plate of many metres.
void fittings(inout Material material, Sheet sheet, Plate plate) {
    vec2 metres = plate.at * sheet.size, half_size = 0.5 * plate.size * sheet.size;
    float pixel = sheet.pixel * sheet.size, seen = resolved(1.2, pixel);
    if (plate.own.y < 0.05) {
        vec2 from = metres - half_size + 0.7;
        float lamp = block(from, vec2(0.3, 0.12), pixel);
        groove(material, block(from, vec2(0.42, 0.24), pixel));
        material.emission += DECK_LIGHT * look.hulls_windows * (lamp + 0.03 * square(saturate(1.0 - length(from) / 2.0)));
    }
    if (seen == 0.0) return;
    vec2 tiles = max(floor(half_size / vec2(1.3, 0.8)), 1.0), tile = (metres / half_size * 0.5 + 0.5) * tiles;
    vec2 inside = (0.5 - abs(fract(tile) - 0.5)) * 2.0 * half_size / tiles;
    vec4 own = dice(tile + 255.0 * plate.own.xy);
    float weld = line(min(inside.x, inside.y), 0.014, pixel);
    material.albedo *= 1.0 + seen * (look.hulls_patchwork * 0.12 * (own.x - 0.5) - 0.55 * weld);
    material.roughness += seen * 0.1 * (own.y - 0.5);
    tilt(material, sheet, seen * 0.025 * (own.zw - 0.5));
    float rivets = line(abs(plate.seam * sheet.size - 0.2), 0.035, pixel);
    groove(material, 0.7 * seen * rivets * stripes(2.5 * (metres.x + metres.y), 0.2, 2.5 * pixel));
}

Plate plates(inout Material material, Sheet sheet) {
    vec2 size = vec2(2.6, 1.5), cell = sheet.at / size + 0.5;
    vec4 bay = dice(vec2(cell.x, abs(floor(cell.y))));
    Plate plate = plate_at(cell, size, bay);
    vec4 own = plate.own;
    vec2 inside = 0.5 * plate.size - abs(plate.at);
    float seen = resolved(0.5, sheet.pixel), great = saturate(sheet.size - GREAT + 1.0);

    vec4 blocks = dice(vec2(cell.x / 3.0, abs(floor(cell.y)) / 2.0) + 71.0);
    float tone = great * (0.4 * (blocks.x - 0.5) - 0.4 * step(0.84, blocks.y)) * resolved(3.0, sheet.pixel);
    tone += (0.16 + 0.2 * great) * (bay.x - 0.5) * resolved(1.5, sheet.pixel);
    tone += seen * (0.14 * (own.x - 0.5) - 0.45 * step(0.94, own.y));
    material.albedo *= max(1.0 + look.hulls_patchwork * tone, 0.2);
    // Plates from different batches differ in their sheen, which shows as the light moves.
    material.roughness += look.hulls_patchwork * (seen * 0.2 * (own.y - 0.5) + 0.12 * great * (bay.y - 0.5));
    float frames = line((0.5 - abs(fract(cell.x) - 0.5)) * size.x, 0.022, sheet.blur.x);
    groove(material, 0.8 * great * frames * resolved(1.3, sheet.blur.x));
    groove(material, seen * max(line(inside.x, SEAM, sheet.blur.x), line(inside.y, SEAM, sheet.blur.y)));
#if DETAIL > 0
    if (seen == 0.0) return plate;
    vec2 outward = sign(plate.at) * step(inside, inside.yx);
    tilt(material, sheet, outward * 0.7 * line(plate.seam, 3.0 * SEAM, sheet.pixel) * resolved(0.06, sheet.pixel));
    tilt(material, sheet, (own.zw - 0.5) * 0.035 * seen);
    if (own.z > 0.55 && great < 1.0) stud(material, sheet, inside - 0.045, 0.008);
    if (great == 1.0) fittings(material, sheet, plate);
    if (own.w > 0.84) {
        hatch(material, sheet, plate);
    } else if (own.w > 0.66 && min(plate.size.x, plate.size.y) > 0.3) {
        vec2 corner = plate.at - (0.5 * plate.size - vec2(0.14, 0.08)) * sign(own.xy - 0.5);
        float ink = notice(corner / 0.055, own.z, sheet.pixel / 0.055);
        material.albedo = mix(material.albedo, peak(material.albedo) > 0.08 ? LETTERING : vec3(0.25), 0.8 * ink);
    }
#endif
    return plate;
}
