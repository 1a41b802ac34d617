// Lists the particles in view from far to near, by a counting sort, and writes their draw command.
#include "particles/pool.glsl"

shared uint totals[BANDS], earlier[BANDS];

void main() {
    uint me = gl_LocalInvocationIndex, index = gl_GlobalInvocationID.x;
    if (me < BANDS) totals[me] = earlier[me] = 0u;
    barrier();
    uvec2 sums = uvec2(0u);
    for (uint group = me / BANDS; group < turn.groups; group += GROUP / BANDS) {
        uint tally = lists[tally_of(group, me % BANDS)];
        sums += uvec2(group < gl_WorkGroupID.x ? tally : 0u, tally);
    }
    if (sums.y > 0u) {
        atomicAdd(earlier[me % BANDS], sums.x);
        atomicAdd(totals[me % BANDS], sums.y);
    }
    barrier();
    uint place = lists[PLACES + index], band = place / GROUP, farther = 0u, all_seen = 0u;
    for (uint other = 0u; other < BANDS; other++) {
        farther += other < band ? totals[other] : 0u;
        all_seen += totals[other];
    }
    if (band != UNSEEN) lists[ORDER + farther + earlier[band] + place % GROUP] = index;
    if (index == 0u) command = uvec4(6u * all_seen, frame.views, 0u, 0u);
}
