// How a sprite or a particle is turned to the eye, and kept from filling it.
#include "common/maths.glsl"

const float THINNEST = 1.4;  // radius in pixels; anything thinner is dimmed instead

// How near a streak comes to the seat.
float clearance(vec3 head, vec3 stretch) {
    return length(head + stretch * saturate(-dot(head, stretch) / (dot(stretch, stretch) + 1e-9)));
}

// Large things fade as the seat nears them, so that none fills the view or blinds.
float unblinding(float clear, float radius) { return smoothstep(0.5, 3.0, clear / (radius + 1e-6)); }

// Square to its stretch and to the way that it faces. End on, its seed decides.
vec3 side_of(vec3 stretch, vec3 facing, float radius, float seed) {
    vec3 swept = cross(stretch, facing), anyway = vec3(sin(40.0 * seed), 0.6, cos(40.0 * seed));
    return normalize(length(swept) <= 1e-3 * radius ? cross(anyway, facing) + 1e-9 : swept);
}
