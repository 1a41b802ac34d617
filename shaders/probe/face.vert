// Places a model's vertex on one face of the probe. The first six ride with the cabin.
#include "common/cube.glsl"
#include "hull/placing.glsl"

void main() {
    int layer = int(placed_marks.x);
    vec3 world = place_vertex(vec3(0.0), layer);
    vec3 seen = before_face(layer % 6, layer < 6 ? unrotate(cascades.riding, world) : world);
    gl_Position = vec4(seen.xy, NEAR, seen.z);
    gl_Layer = layer;
}
