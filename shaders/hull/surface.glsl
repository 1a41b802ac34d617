// What a hull is made of at one point: its coat, its pattern, then what the years have done to it.
// content/mesh.py says what the vertex's bytes mean.
#include "hull/displays.glsl"
#include "hull/minerals.glsl"
#include "hull/patterns.glsl"

const vec3 BARE_STEEL = vec3(0.3, 0.29, 0.28);
const vec3 GRIME = vec3(0.34, 0.29, 0.23);  // what the worst of it multiplies a colour by
const vec3 SOOT = vec3(0.014, 0.012, 0.011);
const float WINDOW_SURROUND = 0.16;  // times the paint
const vec3 STENCIL = vec3(0.48, 0.47, 0.43);

int code(float byte) { return int(byte * 255.0 + 0.5); }

Material coat(Point point, Instance instance) {
    int tint = code(point.colour.a);
    vec3 colour = point.colour.rgb * point.colour.rgb;
    vec3 livery = tint == TINT_PAINT ? instance.paint : tint == TINT_TRIM ? instance.trim : vec3(1.0);
    if (code(point.finish.a) == PATTERN_ROCK) colour *= ore(instance.number);
    float emission = square(point.finish.b);
    // The hottest parts of an engine glow whiter.
    vec3 light = tint == TINT_GLOW ? mix(instance.glow, vec3(peak(instance.glow)), emission) : vec3(emission * MAX_EMISSION);
    // A lamp's cover is dark, or the sun would wash its light out.
    float lamp = tint == TINT_GLOW ? 1.0 : saturate(light.r / 12.0);
    return Material(
        colour * livery * (1.0 - 0.97 * lamp), point.finish.r, max(point.finish.g, lamp), point.normal,
        point.baked.r, colour * light * livery / max(peak(livery), 1e-4));
}

// Paint chips from edges and seams, where `broad` says that the ship has been knocked.
void wear(inout Material material, Sheet sheet, float amount, float seam, vec4 broad) {
    float seen = resolved(0.03, sheet.pixel);
    vec4 fine = vec4(0.5);
#if DETAIL > 0
    fine += 0.45 * (mottle(sheet.at * 60.0) - 0.5) * seen;
    fine += 0.55 * (mottle(sheet.at.yx * 17.0) - 0.5) * resolved(0.08, sheet.pixel);
#endif
    float open = saturate(2.5 * material.occlusion - 0.4);
    float exposed = max(saturate(1.0 - sheet.edge * 28.0), 0.72 * saturate(1.0 - seam * 44.0));
    exposed *= open * resolved(0.1, sheet.pixel);
    // Rubbed edges are paler, which draws the form even from afar.
    float rubbed = open * line(sheet.edge, 0.014, sheet.pixel);
    float knock = amount * (0.55 * exposed + 0.42 * broad.z) + 0.7 * fine.x - 0.97;
    float blur = mix(0.12, 0.025, seen);
    float chip = smoothstep(-blur, blur, knock);
    material.albedo *= 1.0 + amount * (1.3 * rubbed + 0.3 * exposed + 0.22 * (fine.y - 0.5));
    material.roughness += amount * 0.12 * (fine.z - 0.5);
#if DETAIL > 1
    vec2 stroke = mat2(0.9, 0.44, -0.44, 0.9) * (broad.y > 0.5 ? sheet.at : sheet.at.yx) * vec2(3.5, 30.0);
    vec4 own = dice(stroke);
    vec2 from = fract(stroke) - 0.5;
    float scratch = line(abs(from.y - from.x * (own.y - 0.5) * 1.6), 0.04, sheet.pixel * 30.0);
    scratch *= step(1.34, own.x + broad.z * 0.7) * (1.0 - 2.0 * abs(from.x));
    // Boots and tools make these, so a great ship's broad plates have none.
    chip = max(chip, amount * scratch * seen * saturate(2.0 - sheet.size));
#endif
    material.albedo = mix(material.albedo, BARE_STEEL, chip);
    material.metalness = mix(material.metalness, 0.6, chip);
    material.roughness = mix(material.roughness, 0.42, chip);
}

// Grime gathers in corners and trails aft; soot lies by nozzles, and all over a wreck.
void soil(inout Material material, Point point, float charred, vec4 broad, vec4 streak) {
    float corner = saturate(1.15 - 1.3 * point.baked.r);
    float stain = smoothstep(0.42, 0.75, 0.55 * broad.x + 0.45 * streak.x);
    float grime = saturate(corner * (0.3 + 0.9 * broad.y) + 0.7 * stain * point.baked.g);
    material.albedo *= mix(vec3(1.0), GRIME, grime);

    float soot = saturate(point.baked.b * (0.55 + 0.5 * streak.y + 0.7 * broad.w));
    soot = max(soot * (2.0 - soot) * 0.95, saturate(charred * (0.6 + 1.2 * broad.w)) * 0.96);
    material.albedo = mix(material.albedo, SOOT, soot);
    material.roughness = clamp(material.roughness + 0.15 * grime + 0.3 * soot, 0.08, 1.0);
    // A wreck's lights go out well before its embers do.
    bool hot = code(point.finish.a) == PATTERN_EMBERS;
    material.emission *= 1.0 - (hot ? smoothstep(0.9, 1.0, charred) : smoothstep(0.6, 0.9, charred));
}

Material hull_surface(Point point, Instance instance) {
    Material material = coat(point, instance);
    Sheet sheet = sheet_at(point);
    float seam = 1.0;
    switch (code(point.finish.a)) {
        case PATTERN_PLATES:
            float clean = peak(material.albedo);
            seam = plates(material, sheet);
            // Plates that give off light are the walls of a lit room.
            material.emission *= peak(material.albedo) / max(clean, 1e-4) * material.occlusion;
            break;
        case PATTERN_ROCK:
            rock(material, sheet, point.position + 3.1 * sheet.size * mod(instance.number, 16.0));
            return material;  // it has no paint to chip or stain
        case PATTERN_EMBERS: embers(material, sheet, point.position); break;
        case PATTERN_PANEL: panel(material, sheet); break;
        case PATTERN_HAZARD: hazard(material, sheet); break;
        case PATTERN_RIBS: ribs(material, sheet); break;
        case PATTERN_TREAD: tread(material, sheet); break;
        case PATTERN_FABRIC: fabric(material, sheet); break;
        case PATTERN_WINDOWS: windows(material, sheet, instance.paint * WINDOW_SURROUND); break;
        case PATTERN_SCREEN:
            material.albedo = vec3(0.006);
            material.emission *= screen(sheet, point.colour.g);
            break;
        case PATTERN_NUMBER:
            material.albedo = mix(material.albedo, STENCIL, stencilled(sheet, instance.number));
            break;
    }

    vec2 own = sheet.at + 7.3 * fract(instance.number * 0.37) + 3.0 * sheet.across.x;
    vec4 broad = mix(vec4(0.5), mottle(own * vec2(1.1, 1.7)), resolved(1.0, sheet.pixel));
    vec4 streak = broad.wzyx;
#if DETAIL > 0
    streak = mix(vec4(0.5), mottle(own * vec2(0.9, 11.0)), resolved(0.12, sheet.pixel));
#endif
    wear(material, sheet, point.baked.g, seam, broad);
    soil(material, point, instance.charred, broad, streak);
    return material;
}
