// Places a rock in one of the cascades that are fine enough to show it.
#include "terrain/shapes.glsl"

const float SHRUNK = 0.94;  // its mesh here is not the one that is seen, and must not shade that

void main() {
    Stone stone = stones[SHELF_CASTING * MOST_STONES + gl_InstanceID / SHADED_CASCADES];
    int cascade = 1 + gl_InstanceID % SHADED_CASCADES;
    float away = length(stone.place.xyz) / max(stone.place.w, 1e-6);
    stone.grown *= SHRUNK * (1.0 - smoothstep(0.6 * CASTING_STONE, CASTING_STONE, away));
    vec3 world = stone.place.xyz + chip_of(stone, gl_VertexID, smoothstep(0.6 * NEAR_STONE, NEAR_STONE, away)).offset;
    vec3 in_cube = (rotate(cascades.turns[cascade], world) - cascades.cubes[cascade].xyz) / cascades.cubes[cascade].w;
    gl_Position = vec4(in_cube.xy, 0.5 * in_cube.z + 0.5, 1.0);
    gl_ViewportIndex = cascade;
}
