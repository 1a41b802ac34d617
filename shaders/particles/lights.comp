// Picks the lights that matter most from those that the particles offered. One group runs it.
#include "particles/pool.glsl"

layout(std140, binding = BLOCK_PARTICLE_LIGHTS) writeonly buffer Chosen { Lamp chosen[]; };

shared float worths[CANDIDATES];

void main() {
    uint me = gl_LocalInvocationIndex, count = min(shining, uint(CANDIDATES));
    for (uint mine = me; mine < count; mine += GROUP) worths[mine] = candidates[mine].worth;
    groupMemoryBarrier();
    barrier();
    if (me == 0u) shining = 0u;

    for (uint mine = me; mine < count; mine += GROUP) {
        float worth = worths[mine];
        uint rank = 0u;
        for (uint other = 0u; other < count; other++) {
            float theirs = worths[other];
            rank += uint(theirs > worth || (theirs == worth && other < mine));
        }
        if (rank < MOST_CHOSEN) chosen[rank] = candidates[mine].lamp;
    }
    if (me >= count && me < MOST_CHOSEN) chosen[me] = Lamp(vec3(0), 0.0, vec3(0), 1.0, vec3(0, 1, 0), -1.0);
}
