// Four numbers from 0 to 1 for a seed, by the hash of Jarzynski and Olano (2020).
vec4 dice_of(uvec4 seed) {
    seed = seed * 1664525u + 1013904223u;
    seed += seed.yzxy * seed.wxyz;
    seed ^= seed >> 16;
    seed += seed.yzxy * seed.wxyz;
    return vec4(seed >> 16) / 65536.0;
}
