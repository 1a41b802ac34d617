// What a hull is made of at one point: its coat, its pattern, then what the years have done to it.
// content/mesh.py says what the vertex's bytes mean.
#include "hull/displays.glsl"
#include "hull/minerals.glsl"
#include "hull/weathering.glsl"

const float WINDOW_SURROUND = 0.16;  // times the paint
const vec3 STENCIL = vec3(0.48, 0.47, 0.43);

vec3 livery_of(Point point, Instance instance) {
    int tint = code(point.colour.a);
    return tint == TINT_PAINT ? instance.paint : tint == TINT_TRIM ? instance.trim : vec3(1.0);
}

// Its colour with the livery's at full strength: for light that it gives off or lets through.
vec3 hue_of(Point point, Instance instance) {
    vec3 livery = livery_of(point, instance);
    return point.colour.rgb * point.colour.rgb * livery / max(peak(livery), 1e-4);
}

Material coat(Point point, Instance instance) {
    int tint = code(point.colour.a);
    vec3 colour = point.colour.rgb * point.colour.rgb * livery_of(point, instance);
    if (code(point.finish.a) == PATTERN_ROCK) colour *= ore(instance.number);
    float emission = square(point.finish.b);
    // The hottest parts of an engine glow whiter.
    vec3 light = tint == TINT_GLOW ? mix(instance.glow, vec3(peak(instance.glow)), emission) : vec3(emission * MAX_EMISSION);
    // A lamp's cover is dark, or the sun would wash its light out.
    float lamp = tint == TINT_GLOW ? 1.0 : saturate(light.r / 12.0);
    return Material(
        colour * (1.0 - 0.97 * lamp), point.finish.r, max(point.finish.g, lamp), point.normal,
        point.baked.r, hue_of(point, instance) * light);
}

Material hull_surface(Point point, Instance instance) {
    Material material = coat(point, instance);
    Sheet sheet = sheet_at(point);
    Plate plate = SEAMLESS;
    int pattern = code(point.finish.a);
    // No foundry casts a panel of many metres.
    if (pattern == PATTERN_PANEL && sheet.size > GREAT) pattern = PATTERN_PLATES;
    switch (pattern) {
        case PATTERN_PLATES:
            // Plates that give off light are the walls of a lit room.
            vec3 flood = material.emission / max(peak(material.albedo), 1e-4);
            material.emission = vec3(0.0);
            plate = plates(material, sheet);
            material.emission += flood * peak(material.albedo) * material.occlusion;
            break;
        case PATTERN_ROCK:
            rock(material, sheet, point.position + 3.1 * sheet.size * mod(instance.number, 16.0));
            return material;  // it has no paint to chip or stain
        case PATTERN_EMBERS: embers(material, sheet, point.position); break;
        case PATTERN_PANEL: panel(material, sheet); break;
        case PATTERN_HAZARD: hazard(material, sheet); break;
        case PATTERN_RIBS:
            if (code(point.finish.b) > 0) lamp_row(material, sheet);
            else ribs(material, sheet);
            break;
        case PATTERN_TREAD: tread(material, sheet); break;
        case PATTERN_FABRIC: fabric(material, sheet); break;
        case PATTERN_WINDOWS: windows(material, sheet, instance.paint * WINDOW_SURROUND); break;
        case PATTERN_SCREEN:
            material.albedo = vec3(0.006);
            material.emission *= screen(sheet, code(point.colour.g) / 256.0);
            break;
        case PATTERN_NUMBER:
            material.albedo = mix(material.albedo, STENCIL, stencilled(sheet, instance.number));
            break;
    }

    vec2 own = sheet.at + 7.3 * fract(instance.number * 0.37) + 3.0 * sheet.across.x;
    vec4 broad = mix(vec4(0.5), mottle(own * vec2(1.1, 1.7)), resolved(1.0, sheet.pixel));
    float stain = 0.35 * saturate(1.0 - plate.seam * 16.0) * broad.y * resolved(0.3, sheet.pixel);
#if DETAIL > 0
    if (plate.seam < 1.0) stain += streaks(sheet, plate, broad);
    if (material.metalness > 0.8 && code(point.finish.b) == 0) brush(material, sheet, point.baked.b, broad);
    if (instance.charred > 0.0) broad.w += 0.3 * (mottle(own * vec2(2.5, 16.0)).x - 0.5) * resolved(0.07, sheet.pixel);
    ease_edges(material, sheet, point.normal);
#endif
    wear(material, sheet, point, plate.seam, broad);
    soil(material, point, instance.charred, broad, stain);
    return material;
}
