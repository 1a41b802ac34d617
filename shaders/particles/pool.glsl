// The particles' memory, which render/pool.py makes, and what follows from a particle's row.
#include "common/maths.glsl"

#ifdef COMPUTE_STAGE
#define ACCESS
layout(local_size_x = GROUP) in;
#else
#define ACCESS readonly
#endif

const uint UNSEEN = BANDS;  // in place of a band; and the last of a group's tallies counts its living

layout(std140, binding = STORE_PARTICLES) ACCESS buffer Particles { Particle particles[]; };

struct Candidate {
    Lamp lamp;
    float worth;
};

layout(std430, binding = STORE_CANDIDATES) ACCESS buffer Candidates { Candidate candidates[]; };

layout(std430, binding = STORE_BOOKS) ACCESS buffer Books {
    uvec4 command;
    uint pooled[2];  // on each side
    uint shining;    // candidates so far
    uint lists[];    // three, end to end
};

const uint PLACES = 0u;              // each particle's band * GROUP + its rank there
const uint ORDER = CAPACITY;         // those to be drawn
const uint TALLIES = 2u * CAPACITY;  // how many of each group are in each band

uint tally_of(uint group, uint band) { return TALLIES + group * (BANDS + 1) + band; }
uint row_of(uint side, uint index) { return side * CAPACITY + index; }

bool is_alive(Particle one) { return one.age < one.life; }
float spent(Particle one) { return saturate(one.age / one.life); }
vec3 position_of(Particle one) { return one.anchor + frame.local_origin + one.offset; }

// GLSL leaves a power of 0 undefined.
float raised(float share, float power) { return pow(max(share, 1e-6), power); }

float strength_of(Particle one) { return raised(1.0 - spent(one), layers[one.layer].fade); }

vec3 tint_of(Particle one) {
    return mix(vec3(1.0), unpackUnorm4x8(one.tint).rgb, layers[one.layer].tinted);
}

float radius_of(Particle one, float away) {
    vec2 radii = layers[one.layer].radius * one.size * one.girth;
    float radius = mix(radii.x, radii.y, raised(spent(one), layers[one.layer].swell));
    return max(radius, layers[one.layer].halo * away);
}

// From its place to its other end. A streak is never longer than the way that it has come.
vec3 stretch_of(Particle one) {
    if (layers[one.layer].form == FORM_RING) return vec3(0.0);
    return one.axis - one.velocity * min(layers[one.layer].streak / one.pace, one.age);
}
