// Shapes one rock from its seed.
#include "terrain/samples.glsl"

struct Chip {
    vec3 offset;  // from its centre, in the world
    vec3 normal;
    vec3 own;     // the same offset, in axes that are fixed to it
    vec3 up;
};

vec4 dice_of(uint seed) { return vec4((seed * uvec4(0x9E3779B1u, 0x85EBCA6Bu, 0xC2B2AE35u, 0x27D4EB2Fu)) >> 16) / 65536.0; }

// `melt` is how far it has gone to its coarse form.
Chip chip_of(Stone stone, int corner, float melt) {
    Corner shape = corners[int(stone.seed % SHAPES) * SHAPE_CORNERS + corner];
    vec4 dice = dice_of(stone.seed), turn = normalize(dice - 0.5);
    vec3 place = rotate(turn, mix(shape.place, shape.coarse_place, melt).xyz);
    vec3 normal = rotate(turn, mix(shape.normal, shape.coarse_normal, melt).xyz);

    // Rocks come to rest on their broad sides.
    vec3 up = normalize(from_centre(unrotate(land.world_from_body, stone.place.xyz)));
    float squat = mix(0.55, 0.95, fract(7.0 * dice.x));
    place = 1.15 * stone.place.w * (place + up * dot(place, up) * (squat - 1.0));
    normal += up * dot(normal, up) * (1.0 / squat - 1.0);
    vec3 offset = place * stone.grown - up * 0.3 * stone.place.w * (1.0 - stone.grown);
    vec4 shown = land.world_from_body;
    return Chip(rotate(shown, offset), rotate(shown, normalize(normal)), place, up);
}
