// Places a rock in one of the cascades that are fine enough to show it.
#include "terrain/shapes.glsl"

const float SHRUNK = 0.93;  // its mesh here is not the one that is seen, and must not shade that

vec3 in_cascade(int cascade, vec3 world) {
    return (rotate(cascades.turns[cascade], world) - cascades.cubes[cascade].xyz) / cascades.cubes[cascade].w;
}

void main() {
    Stone stone = stones[SHELF_CASTING * MOST_STONES + gl_InstanceID / SHADED_CASCADES];
    int cascade = gl_InstanceID % SHADED_CASCADES;
    gl_ViewportIndex = cascade;
    gl_Position = vec4(2.0, 2.0, 0.0, 1.0);
    float half_side = cascades.cubes[cascade].w, texel = 2.0 * half_side / cascades.texels;
    if (stone.place.w < 0.5 * texel || length(in_cascade(cascade, stone.place.xyz).xy) > 1.0 + 1.5 * stone.place.w / half_side) return;

    float away = length(stone.place.xyz) / stone.place.w;
    stone.grown *= SHRUNK * (1.0 - smoothstep(0.6 * CASTING_STONE, CASTING_STONE, away));
    Chip chip = chip_of(stone, gl_VertexID, smoothstep(0.6 * NEAR_STONE, NEAR_STONE, away));
    // The ground looks for shadows a little above itself, and would miss a low rock's.
    vec3 lift = rotate(land.world_from_body, chip.up) * min(1.3 * texel, 0.5 * stone.place.w) * stone.grown;
    vec3 in_cube = in_cascade(cascade, stone.place.xyz + chip.offset + lift);
    gl_Position = vec4(in_cube.xy, 0.5 * in_cube.z + 0.5, 1.0);
}
