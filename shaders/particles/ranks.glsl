// Numbers a group's particles in their order, so that they keep it from frame to frame.
// An atomic counter would shuffle them, and smoke would flicker.

const uint WORDS = GROUP / 32;
shared uint members[(BANDS + 1) * WORDS];

void clear_sets() {
    for (uint i = gl_LocalInvocationIndex; i < (BANDS + 1) * WORDS; i += GROUP) members[i] = 0u;
}

void join(uint set) {
    uint me = gl_LocalInvocationIndex;
    atomicOr(members[set * WORDS + me / 32u], 1u << me % 32u);
}

// How many of the group's first `count` have joined a set. It needs a barrier after `join`.
uint joined(uint set, uint count) {
    uint sum = 0u;
    for (uint word = 0u; word < WORDS; word++) {
        int bits = clamp(int(count) - int(32u * word), 0, 32);
        uint mask = bits == 32 ? ~0u : (1u << bits) - 1u;
        sum += uint(bitCount(members[set * WORDS + word] & mask));
    }
    return sum;
}
