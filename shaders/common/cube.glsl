// The six faces of a cube round the origin, in the order and the way up that a cube map has them.

// The direction, not of unit length, through `uv` of a face: from 0 to 1 each way.
vec3 through_cube(int face, vec2 uv) {
    vec2 at = 2.0 * uv - 1.0;
    float side = (face & 1) == 0 ? 1.0 : -1.0;
    if (face < 2) return vec3(side, -at.y, -side * at.x);
    return face < 4 ? vec3(at.x, side, side * at.y) : vec3(side * at.x, -at.y, side);
}

// A point as one face sees it: across, up and ahead.
vec3 before_face(int face, vec3 point) {
    float side = (face & 1) == 0 ? 1.0 : -1.0;
    if (face < 2) return vec3(-side * point.z, -point.y, side * point.x);
    return face < 4 ? vec3(point.x, side * point.zy) : vec3(side * point.x, -point.y, side * point.z);
}

// The `uv` that a direction goes through, then the face.
vec3 place_on_cube(vec3 direction) {
    vec3 size = abs(direction);
    int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    int face = 2 * axis + int(direction[axis] < 0.0);
    vec3 seen = before_face(face, direction);
    return vec3(0.5 + 0.5 * seen.xy / max(seen.z, 1e-9), face);
}

// With each face cut into `side` by `side` tiles: the one that a direction goes through.
int tile_on_cube(vec3 direction, int side) {
    vec3 on_cube = place_on_cube(direction);
    ivec2 tile = clamp(ivec2(on_cube.xy * side), 0, side - 1);
    return (int(on_cube.z) * side + tile.y) * side + tile.x;
}

// The unit direction through `uv` of such a tile.
vec3 through_tile(int tile, int side, vec2 uv) {
    return normalize(through_cube(tile / (side * side), (vec2(ivec2(tile, tile / side) % side) + uv) / side));
}
