// What the years do to a hull. Each mark has a cause and a place, and open plates stay clean.
#include "hull/plating.glsl"

const vec3 BARE_STEEL = vec3(0.32, 0.31, 0.3);
const vec3 PRIMER = vec3(0.035, 0.032, 0.028);
const vec3 GRIME = vec3(0.34, 0.29, 0.23);  // what the worst of it multiplies a colour by
const vec3 SOOT = vec3(0.014, 0.012, 0.011);
const float LARGEST_CHIPS = 2.5;  // those of a pattern of this many metres
const float BEVEL = 0.014;  // of a pattern's size

// Every outer edge is eased, so that it catches the light at any level of detail.
void ease_edges(inout Material material, Sheet sheet, vec3 normal) {
    vec4 near = clamp((BEVEL - sheet.edges) / (1.2 * sheet.pixel) + 0.5, 0.0, 1.0);
    vec2 slope = (near.yw - near.xz) * min(1.0, 2.0 * BEVEL / sheet.pixel) * 0.6;
    // These are the directions in which content/modelling/facets.py measures.
    vec3 right = abs(normal.y) > 0.95 ? vec3(1.0, 0.0, 0.0) : normalize(vec3(normal.z, 0.0, -normal.x));
    material.normal += right * slope.x + cross(normal, right) * slope.y;
}

// Bare metal is brushed along the ship, and tempered to straw and blue by a nozzle's heat.
void brush(inout Material material, Sheet sheet, float heat, vec4 broad) {
    vec4 grain = (mottle(sheet.at * vec2(2.0, 90.0)) - 0.5) * resolved(0.014, sheet.pixel);
    material.roughness += 0.16 * grain.x + 0.2 * (broad.y - 0.5);
    material.albedo *= 1.0 + 0.25 * grain.y;
    tilt(material, sheet, vec2(0.0, 0.05 * grain.z));
    vec3 temper = mix(vec3(1.25, 1.0, 0.7), vec3(0.8, 0.88, 1.12), saturate(3.0 * heat - 2.0 + 1.6 * broad.x + grain.w));
    material.albedo *= mix(vec3(1.0), temper, saturate(6.0 * heat));
}

// Paint chips through its primer to the steel: on edges and seams, most where they face forwards.
void wear(inout Material material, Sheet sheet, Point point, float seam, vec4 broad) {
    float amount = point.baked.g * look.hulls_wear, open = saturate(2.5 * material.occlusion - 0.4);
    float knocked = smoothstep(0.3, 0.7, broad.z) + 0.35 * saturate(-point.normal.z);
    // Rubbed edges are paler, which draws the form even from afar.
    float rubbed = open * line(sheet.edge, BEVEL, sheet.pixel);
    material.albedo *= 1.0 + amount * rubbed * (0.5 + knocked);
    material.roughness -= 0.12 * amount * rubbed;

    // Chips as large as its plates would make a great ship look like a toy.
    float finer = max(sheet.size / LARGEST_CHIPS, 1.0);
    sheet.at *= finer;
    sheet.pixel *= finer;
    if (sheet.pixel > 0.1 || amount == 0.0) return;
    float exposed = max(saturate(1.0 - sheet.edge * finer * 20.0), 0.8 * saturate(1.0 - seam * finer * 34.0));
    exposed *= open * resolved(0.1, sheet.pixel);

    float seen = resolved(0.03, sheet.pixel), fine = 0.5;
#if DETAIL > 0
    if (exposed > 0.0) {
        fine += 0.45 * (mottle(sheet.at * 64.0).x - 0.5) * seen;
        fine += 0.6 * (mottle(sheet.at.yx * 15.0).x - 0.5) * resolved(0.08, sheet.pixel);
    }
#endif
    float knock = amount * exposed * (0.38 + 0.26 * knocked) + 0.8 * fine - 0.9, blur = mix(0.12, 0.02, seen);
    float chip = smoothstep(-blur, blur, knock), primer = smoothstep(-blur, blur, knock + 0.05) * seen;
#if DETAIL > 1
    vec2 stroke = mat2(0.9, 0.44, -0.44, 0.9) * (broad.y > 0.5 ? sheet.at : sheet.at.yx) * vec2(3.5, 30.0);
    vec4 own = dice(stroke);
    vec2 from = fract(stroke) - 0.5;
    float scratch = line(abs(from.y - from.x * (own.y - 0.5) * 1.6), 0.04, sheet.pixel * 30.0);
    scratch *= step(1.38, own.x + broad.z * 0.7) * (1.0 - 2.0 * abs(from.x));
    // Boots and tools make these, so a great ship's broad plates have none.
    chip = max(chip, saturate(amount * scratch * seen) * saturate(2.0 - sheet.size));
#endif
    material.albedo = mix(mix(material.albedo, PRIMER, 0.8 * primer), BARE_STEEL, chip);
    material.metalness = mix(material.metalness, 0.75, chip);
    material.roughness = mix(material.roughness, 0.42, chip);
}

// What leaks from a plate's forward seam is drawn aft in streaks by the engines' push.
float streaks(Sheet sheet, Plate plate, vec4 broad) {
    float leaking = smoothstep(0.38, 0.6, broad.x + 0.3 * (plate.own.z - 0.5)) * resolved(0.3, sheet.pixel);
    leaking *= saturate(1.4 * sheet.size - 0.3);  // little leaks in a cabin
    if (leaking == 0.0) return 0.0;
    float aft = plate.at.x + 0.5 * plate.size.x, across = sheet.at.y + 9.0 * plate.own.x;
    float reach = 0.5 + (mottle(vec2(across * 9.0, 0.0)).x - 0.5) * resolved(0.11, sheet.blur.y);
    reach += 0.6 * (mottle(vec2(across * 41.0, 7.0)).x - 0.5) * resolved(0.025, sheet.blur.y);
    return leaking * square(saturate(1.0 - aft / (0.02 + square(reach) * 2.2)));
}

// Grime gathers in corners and seams. Soot lies by nozzles, and spreads in patches over a wreck.
void soil(inout Material material, Point point, float charred, vec4 broad, float stain) {
    float corner = saturate(1.15 - 1.3 * point.baked.r);
    float grime = saturate(look.hulls_grime * (corner * (0.3 + 0.9 * broad.y) + 1.7 * stain * point.baked.g));
    material.albedo *= mix(vec3(1.0), GRIME, grime);

    float soot = saturate(point.baked.b * (0.7 + 0.9 * broad.w + 0.6 * stain));
    float burnt = saturate(2.0 * charred) * saturate(2.4 * (charred + 0.7 * broad.w + 0.2 * stain) - 1.6);
    soot = max(soot * (2.0 - soot) * 0.95, max(burnt, square(charred)) * 0.96);
    material.albedo = mix(material.albedo, SOOT, soot);
    material.roughness = clamp(material.roughness + 0.2 * grime + 0.3 * soot, 0.08, 1.0);
    // A wreck's lights go out well before its embers do.
    bool hot = code(point.finish.a) == PATTERN_EMBERS;
    material.emission *= 1.0 - (hot ? smoothstep(0.9, 1.0, charred) : smoothstep(0.6, 0.9, charred));
}
