// Places a caster in its cascade's quarter of the atlas. Depth grows towards the sun.
#include "common/maths.glsl"

void main() {
    vec3 in_cube = caster_place.xyz + caster_place.w * rotate(caster_orientation, vertex_position);
    gl_Position = vec4(in_cube.xy, 0.5 * in_cube.z + 0.5, 1.0);
    gl_ViewportIndex = caster_cascade;
}
