// Places a model's vertex in the world, for whichever eye or face of the probe will see it.
#include "common/maths.glsl"
#include "hull/varyings.glsl"

vec3 place_vertex(vec3 eye, int layer) {
    vec3 world = placed_place.xyz + placed_place.w * rotate(placed_orientation, vertex_position);
    hull.position = vertex_position;
    hull.normal = vertex_normal;
    hull.colour = vertex_colour;
    hull.finish = vertex_finish;
    hull.baked = vertex_baked;
    hull.edges = vertex_edges;
    hull.world = world;
    hull.eye = vec4(eye, placed_place.w);
    hull.orientation = placed_orientation;
    hull.paint = placed_paint;
    hull.trim = placed_trim;
    hull.glow = placed_glow;
    hull.layer = layer;
    hull.style = int(placed_marks.z);
    return world;
}
