// Places a tree in one cascade.
#include "nature/bending.glsl"

out vec3 skin;

const float SOLID = DETAIL == 0 ? 0.7 : 1.0;  // a spray that is not cut out is made smaller

void main() {
    vec4 cube = cascades.cubes[chosen_cascade];
    vec3 in_cube = (rotate(cascades.turns[chosen_cascade], bent_twig(SOLID)) - cube.xyz) / cube.w;
    gl_Position = vec4(in_cube.xy, 0.5 * in_cube.z + 0.5, 1.0);
    gl_ViewportIndex = chosen_cascade;
    skin = twig_skin;
}
