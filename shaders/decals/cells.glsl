// A cube of cells round the seat, each with a bit for every decal that lies that way. Both eyes
// share it, and turning the head changes nothing.
#include "common/cube.glsl"

#ifdef COMPUTE_STAGE
#define CELL_ACCESS writeonly
#else
#define CELL_ACCESS readonly
#endif
layout(std430, binding = BLOCK_DECALS) CELL_ACCESS buffer DecalCells { uvec4 decal_cells[]; };  // two to a cell

const int DECAL_CELLS = 6 * DECAL_SIDE * DECAL_SIDE;
