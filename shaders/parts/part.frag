// Shades a part: its coat, its pattern or its grain, and a little wear.
#include "hull/shading.glsl"
#include "hull/surface.glsl"
#include "parts/floor.glsl"
#include "parts/frost.glsl"
#include "parts/grains.glsl"
#include "parts/varyings.glsl"
#include "parts/worklight.glsl"

layout(location = 0) out vec4 radiance;

Material part_surface(Point point, Instance instance) {
    Material material = coat(point, instance);
    Sheet sheet = sheet_at(point);
    vec3 markings = floor_tone(part.in_stock.xz);
    switch (code(point.finish.a)) {
        case PATTERN_PANEL: panel(material, sheet); break;
        case PATTERN_HAZARD: hazard(material, sheet); break;
        case PATTERN_RIBS: ribs(material, sheet); break;
        case PATTERN_TREAD: tread(material, sheet); break;
        case PATTERN_FABRIC: fabric(material, sheet); break;
    }
    show_grain(material, sheet, part.grain == FLOOR ? GRAIN_CAST : part.grain, part.in_stock);
    vec2 own = part.grain == FLOOR ? 0.9 * part.in_stock.xz : sheet.at + 7.3 * fract(instance.number * 0.37);
    vec4 broad = mottle(own);
    if (part.grain == FLOOR) {
        material.albedo *= markings * (0.93 + 0.14 * broad.x);
        material.roughness += 0.12 * (broad.y - 0.5);
        return material;
    }
    ease_edges(material, sheet, point.normal);
    // Only a coat can be chipped through to steel.
    point.baked.g *= float(part.grain == GRAIN_SMOOTH);
    wear(material, sheet, point, SEAMLESS.seam, broad);
    soil(material, point, 0.0, broad, 0.0);
    return material;
}

void main() {
    take_shelter(hull.glow.w < 0.0 ? STYLE_CABIN : STYLE_SOLID, -hull.glow.w);
    Point point = this_point();
    Material material = part_surface(point, this_instance());
    Facet facet = this_facet(material);
    float open = openness(material);
    vec3 light = material.emission + shaded(facet, point, open, shelter > 0.0);
    if (worklight.indoors != 0) {
        vec3 face = rotate(hull.orientation, point.normal);
        float key = keyed(in_work_shadows(hull.world, face)) * saturate(20.0 * dot(face, to_key()));
        light += key * from_key(facet) * mix(1.0, open, 0.4) + open * from_fill(facet);
    }
    radiance = vec4(min(light + frost(part.frozen, outlined(point.edges, 1.0)), BRIGHTEST), 1.0);
}
