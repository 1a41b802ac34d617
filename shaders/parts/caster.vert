// Places a part in a cascade's cube, as shadow/caster.vert does a hull.
#include "parts/shaping.glsl"

void main() {
    vec3 in_cube = part_place.xyz + part_place.w * rotate(part_orientation, stretched(vertex_position));
    gl_Position = vec4(in_cube.xy, 0.5 * in_cube.z + 0.5, 1.0);
    gl_ViewportIndex = int(part_ratio.w);
}
