// Puts the scene's lamps and the particles' in one list, and fills one cell with each invocation.
#define CLUSTER_ACCESS writeonly
#include "light/clusters.glsl"

layout(local_size_x = GROUP) in;
layout(location = 0) uniform int chosen_count;
layout(std140, binding = BLOCK_OWN) readonly buffer ChosenBlock { Lamp chosen[]; };
layout(std140, binding = BLOCK_PARTICLE_LIGHTS) readonly buffer ParticleBlock { Lamp of_particles[]; };

shared vec4 spheres[MOST_LAMPS];

Lamp gathered(int i) {
    if (i < chosen_count) return chosen[i];
    return of_particles[i - chosen_count];
}

// The least sphere round all that it lights.
vec4 bounds(Lamp lamp) {
    if (lamp.cone <= 0.0) return vec4(lamp.position, lamp.reach);
    bool narrow = lamp.cone > sqrt(0.5);
    float ahead = narrow ? 0.5 / lamp.cone : lamp.cone;
    float radius = narrow ? ahead : sqrt(1.0 - lamp.cone * lamp.cone);
    return vec4(lamp.position + ahead * lamp.reach * lamp.direction, radius * lamp.reach);
}

// The axis of a cone that holds a tile, and the cosine of its half angle.
vec4 cone_round(int tile) {
    vec3 axis = through_tile(tile, CLUSTER_TILES, vec2(0.5));
    float cosine = 1.0;
    for (int i = 0; i < 4; i++) cosine = min(cosine, dot(axis, through_tile(tile, CLUSTER_TILES, vec2(i & 1, i >> 1))));
    return vec4(axis, cosine);
}

bool meets_cone(vec4 sphere, vec4 cone) {
    vec2 at = vec2(dot(sphere.xyz, cone.xyz), length(cross(sphere.xyz, cone.xyz)));
    vec2 edge = vec2(cone.w, sqrt(1.0 - cone.w * cone.w));
    return (dot(at, edge) > 0.0 ? at.y * edge.x - at.x * edge.y : length(at)) < sphere.w;
}

bool meets_shell(vec4 sphere, int shell) {
    float away = length(sphere.xyz);
    return shell_of(away - sphere.w) <= shell && shell <= shell_of(away + sphere.w);
}

void main() {
    int count = chosen_count + PARTICLE_LIGHTS, cell = int(gl_GlobalInvocationID.x);
    for (int i = int(gl_LocalInvocationID.x); i < count; i += GROUP) {
        Lamp lamp = gathered(i);
        spheres[i] = bounds(lamp);
        if (gl_WorkGroupID.x == 0u) lamps[i] = lamp;
    }
    if (cell == 0) gathered_lamps = count;
    barrier();

    vec4 cone = cone_round(min(cell, FIRST_SHELL - 1));
    uint filled = 0u;
    for (int word = 0; 32 * word < count; word++) {
        uint bits = 0u;
        for (int i = 32 * word; i < min(32 * word + 32, count); i++) {
            vec4 sphere = spheres[i];
            if (sphere.w <= 0.0) continue;
            bool meets = cell < FIRST_SHELL ? meets_cone(sphere, cone) : meets_shell(sphere, cell - FIRST_SHELL);
            bits |= uint(meets) << (i & 31);
        }
        cell_words[cell * CELL_WORDS + 1 + word] = bits;
        filled |= uint(bits != 0u) << word;
    }
    cell_words[cell * CELL_WORDS] = filled;
}
