// Sets each cell's bits. There is one more group than there are decals.
#include "decals/cells.glsl"

layout(local_size_x = 64) in;

const float SPREAD = 1.42 / DECAL_SIDE;  // the sine of the angle from a cell's middle to its corner

void main() {
    int count = int(gl_NumWorkGroups.x) - 1, stride = int(gl_NumWorkGroups.x * gl_WorkGroupSize.x);
    for (int cell = int(gl_GlobalInvocationID.x); cell < DECAL_CELLS; cell += stride) {
        vec3 middle = through_tile(cell, DECAL_SIDE, vec2(0.5));
        uvec4 low = uvec4(0u), high = uvec4(0u);
        for (int i = 0; i < count; i++) {
            vec3 at = decals[i].position;
            float ahead = max(dot(at, middle), 0.0);
            bool within = distance(at, ahead * middle) < 1.01 * (decals[i].radius + SPREAD * ahead);
            uvec4 bit = uvec4(equal(ivec4(i >> 5 & 3), ivec4(0, 1, 2, 3))) * uint(within) << uint(i & 31);
            if (i < 128) low |= bit; else high |= bit;
        }
        decal_cells[2 * cell] = low;
        decal_cells[2 * cell + 1] = high;
    }
}
