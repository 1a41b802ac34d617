// What hills do to the daylight, for the ground and for its grass.
#include "sky/aerial.glsl"

const float SOFT_SKYLINE = 0.022;  // wider than the sun, since a skyline is known only at samples
const float BOUNCE = 0.16;         // of the light that level ground sends up, on a face in the open

float past_skyline(float sine) { return smoothstep(-SOFT_SKYLINE, SOFT_SKYLINE, sine + 0.5 * SOFT_SKYLINE); }

// What the sunlit ground round about throws on a face, for each unit of sun.
vec3 bounced(vec3 albedo, vec3 up, vec3 normal, float open) {
    float lit = saturate(dot(up, frame.sun_direction) + 0.12);
    return albedo * lit * (BOUNCE + 0.5 * (1.0 - open * dot(up, normal)));
}
