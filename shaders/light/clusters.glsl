// Which lamps may reach where. Space round the seat is cut into tiles of direction and shells of
// distance, so one set serves both eyes and the probe. Each tile and each shell is a cell with a
// bit for every lamp, and a point's lamps are those in both of its cells.
#include "common/cube.glsl"

#ifndef CLUSTER_ACCESS
#define CLUSTER_ACCESS readonly
#endif

const int FIRST_SHELL = 6 * CLUSTER_TILES * CLUSTER_TILES;
const int CELL_WORDS = 1 + (MOST_LAMPS + 31) / 32;  // the first says which of the rest are not 0
const float INNERMOST = 0.25;                       // metres
const float SHELLS_A_DOUBLING = 8.0;

layout(std140, binding = BLOCK_LIGHTS) CLUSTER_ACCESS buffer LampBlock { Lamp lamps[]; };
layout(std430, binding = BLOCK_CLUSTERS) CLUSTER_ACCESS buffer ClusterBlock {
    int gathered_lamps;
    uint cell_words[];
};

int shell_of(float away) {
    return min(int(SHELLS_A_DOUBLING * log2(max(away / INNERMOST, 1.0))), CLUSTER_SHELLS - 1);
}
