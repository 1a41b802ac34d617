// Places a model's vertex in one view.
#include "common/maths.glsl"
#include "common/view.glsl"
#include "hull/varyings.glsl"

void main() {
    int view = choose_view();
    vec3 world = placed_place.xyz + placed_place.w * rotate(placed_orientation, vertex_position);
    gl_Position = frame.clip_from_world[view] * vec4(world, 1.0);

    hull.position = vertex_position;
    hull.normal = vertex_normal;
    hull.colour = vertex_colour;
    hull.finish = vertex_finish;
    hull.baked = vertex_baked;
    hull.edges = vertex_edges;
    hull.world = world;
    hull.eye = vec4(eye_position(view), placed_place.w);
    hull.orientation = placed_orientation;
    hull.paint = placed_paint;
    hull.trim = placed_trim;
    hull.glow = placed_glow;
    hull.marks = placed_marks.xyz;
}
