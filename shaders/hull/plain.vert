// For a software rasteriser: lights each vertex.
#include "hull/vertex_light.glsl"

void main() {
    int view = choose_view();
    vec3 world = placed_place.xyz + placed_place.w * rotate(placed_orientation, vertex_position);
    gl_Position = frame.clip_from_world[view] * vec4(world, 1.0);

    Point point = Point(
        vertex_position, vertex_normal, vertex_colour, vertex_finish, vertex_baked, vertex_edges);
    Instance instance = Instance(
        placed_paint.rgb, placed_trim.rgb, placed_glow.rgb, placed_paint.a, placed_trim.a,
        placed_glow.a, int(placed_marks.z));
    light_vertex(point, instance, world, placed_place, placed_orientation, view);
}
