// Lights a vertex, and leaves a pixel only its shadow and one pattern.
#define dFdx(value) (0.0 * (value))  // a vertex has no neighbours
#define dFdy(value) (0.0 * (value))
#include "common/view.glsl"
#include "hull/plain.glsl"
#include "hull/surface.glsl"
#include "light/lighting.glsl"
#include "shadow/sunlit.glsl"

const float ROUGHEST = 0.55;  // a sharper highlight would fall between vertices

// Each pattern is a grid of cells. `pixel` is a pixel's width in the model's metres.
void choose_marks(Point point, float pixel) {
    Sheet sheet = sheet_at(point);
    vec2 on_facet = sheet.edges.xz / max(sheet.edges.xz + sheet.edges.yw, 1e-4);
    int pattern = code(point.finish.a);
    plain.cell = sheet.at / vec2(1.3, 0.75) + 0.5;
    vec4 marks = vec4(1.0, 1.0, 0.0, pattern == PATTERN_PLATES ? 0.3 : 0.0);
    float finest = sheet.size;
    if (pattern == PATTERN_WINDOWS) {
        plain.cell = vec2(sheet.at.x, min(sheet.edges.z, 50.0) / 1.4) - vec2(0.13, 0.3);
        marks = vec4(0.74, 0.4, 0.95, 1.6);
    } else if (pattern == PATTERN_SCREEN) {
        plain.cell = on_facet * vec2(5.0, 6.0) - vec2(0.1, 0.25);
        marks = vec4(0.8, 0.5, 0.9, 1.8);
        finest = 1.0;
    } else if (pattern == PATTERN_HAZARD || pattern == PATTERN_RIBS) {
        float pitch = pattern == PATTERN_RIBS ? 9.0 : 2.2;
        plain.cell = vec2(pitch * (sheet.at.x + (pattern == PATTERN_RIBS ? 0.0 : sheet.at.y)), 0.5);
        marks = vec4(0.5, 1.0, pattern == PATTERN_RIBS ? 0.6 : 0.95, 0.0);
        finest /= pitch;
    }
    // From afar the cells blur to their mean.
    float seen = resolved(finest, pixel), mean = 1.0 - marks.z * (1.0 - marks.x * marks.y);
    plain.marks = vec4(marks.xy, seen * marks.zw);
    plain.shaded *= mix(mean, 1.0, seen);
    plain.sunned *= mix(mean, 1.0, seen);
}

// `place` is its instance's position in the world, and its scale.
Facet light_vertex(Point point, Instance instance, vec3 world, vec4 place, vec4 turn, int view) {
    take_shelter(instance.style, instance.number);
    Material material = coat(point, instance);
    soil(material, point, instance.charred, vec4(0.5), 0.0);

    vec3 normal = rotate(turn, point.normal), to_eye = eye_position(view) - world;
    float roughness = max(material.roughness, ROUGHEST);
    Facet facet = facet_of(material.albedo, roughness, material.metalness, normal, normalize(to_eye));
    plain.sunned = from_sun(facet);
    plain.shaded = material.emission + from_all_round(facet, world, material.occlusion, instance.style == STYLE_CABIN);
    plain.shaded += from_lamps(facet, world) * mix(1.0, material.occlusion, 0.5);
    choose_marks(point, pixel_angle(view) * length(to_eye) / place.w);

    // One cascade serves the whole of an instance, so that its place in the atlas can be blended.
    float farthest = length(place.xyz) + place.w * instance.radius;
    // The far end of a room, which may pass the cascade's edge, matters less than its near end.
    farthest = shelter == 0.0 ? 0.0 : shelter > 0.0 ? length(place.xyz) + 0.5 * instance.radius : farthest;
    vec3 in_atlas = place_in_atlas(world, normal, farthest);
    plain.in_atlas = vec4(in_atlas, shadows_faded(length(world)));
    return facet;
}
