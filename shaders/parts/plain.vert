// For a software rasteriser: lights each of a part's vertices.
#include "hull/vertex_light.glsl"
#include "parts/plain.glsl"
#include "parts/shaping.glsl"
#include "parts/varyings.glsl"
#include "parts/worklight.glsl"

void main() {
    int view = choose_view();
    vec3 position = stretched(vertex_position), world = part_world(position);
    gl_Position = frame.clip_from_world[view] * vec4(world, 1.0);
    working.edges = stretched_edges(position);
    pass_part(position);

    Point point = Point(
        position, stretched_normal(), coated_colour(), coated_finish(), vertex_baked, working.edges);
    float radius = length(min(part_inner.xyz, 1.0) * part_ratio.xyz) + 3.0 * max(part_glow.w, 0.0);
    int style = part_glow.w < 0.0 ? STYLE_CABIN : STYLE_SOLID;
    Instance instance = Instance(vec3(1.0), vec3(1.0), part_glow.rgb, 0.0, max(-part_glow.w, 0.0), radius, style);
    Facet facet = light_vertex(point, instance, world, vec4(part_place.xyz, 1.0), part_orientation, view);
    plain.shaded += vertex_baked.r * from_fill(facet);
    working.keyed = mix(1.0, vertex_baked.r, 0.4) * from_key(facet);
    working.in_shadows = in_work_shadows(world, facet.normal);
}
