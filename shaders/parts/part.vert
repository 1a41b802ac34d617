// Places a part's vertex in one view, and hands it on as a hull's.
#include "common/view.glsl"
#include "hull/varyings.glsl"
#include "parts/shaping.glsl"
#include "parts/varyings.glsl"

invariant gl_Position;  // it is shaded only at the very depth that the prepass left

void main() {
    int view = choose_view();
    vec3 position = stretched(vertex_position), world = part_world(position);
    gl_Position = frame.clip_from_world[view] * vec4(world, 1.0);
    hull.position = position;
    hull.normal = stretched_normal();
    hull.colour = coated_colour();
    hull.finish = coated_finish();
    hull.baked = vertex_baked;
    hull.edges = stretched_edges(position);
    hull.world = world;
    hull.eye = vec4(eye_position(view), 1.0);
    hull.orientation = part_orientation;
    hull.paint = vec4(1.0, 1.0, 1.0, 0.0);
    hull.trim = vec4(1.0, 1.0, 1.0, part_inner.w);
    hull.glow = part_glow;
    hull.layer = view;
    hull.style = STYLE_SOLID;
    pass_part(position);
}
