// A cube of cells round the seat, each with a bit for every decal that lies that way. Both eyes
// share it, and turning the head changes nothing.
#ifdef COMPUTE_STAGE
#define CELL_ACCESS writeonly
#else
#define CELL_ACCESS readonly
#endif
layout(std430, binding = BLOCK_DECALS) CELL_ACCESS buffer DecalCells { uvec4 decal_cells[][2]; };

const int DECAL_CELLS = 6 * DECAL_SIDE * DECAL_SIDE;

int decal_cell(vec3 world) {
    vec3 size = abs(world);
    int axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    vec3 own = axis == 0 ? world : axis == 1 ? world.yzx : world.zxy;
    ivec2 at = ivec2((0.5 + 0.5 * own.yz / (abs(own.x) + 1e-9)) * DECAL_SIDE);
    at = clamp(at, 0, DECAL_SIDE - 1);
    return ((2 * axis + int(own.x < 0.0)) * DECAL_SIDE + at.y) * DECAL_SIDE + at.x;
}

vec3 decal_cell_middle(int cell) {
    int face = cell / (DECAL_SIDE * DECAL_SIDE);
    vec2 at = (vec2(cell % DECAL_SIDE, cell / DECAL_SIDE % DECAL_SIDE) + 0.5) / DECAL_SIDE;
    vec3 own = normalize(vec3(1 - 2 * (face & 1), 2.0 * at - 1.0));
    return face < 2 ? own : face < 4 ? own.zxy : own.yzx;
}
