// Puts tiles that have just been built into their slots of the pool.

layout(local_size_x = GROUP) in;
layout(std140, binding = STORE_SOURCE) readonly buffer FreshBlock { Sample fresh[]; };

void main() {
    uint tile = gl_WorkGroupID.x, index = gl_WorkGroupID.y * GROUP + gl_LocalInvocationID.x;
    if (index < SAMPLES_EACH) {
        samples[orders[tile].slot * SAMPLES_EACH + index] = fresh[tile * SAMPLES_EACH + index];
    }
}
