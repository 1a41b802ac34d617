// Averages samples as they will look, not as they are: else one sunlit sample would fill a pixel.
// The weights are those of Karis, "High-Quality Temporal Supersampling" (2014).
#include "common/maths.glsl"
#include "exposure/exposure.glsl"

layout(binding = UNIT_OWN) uniform sampler2DMSArray samples;

flat in int view;
layout(location = 0) out vec4 resolved;

const float BRIGHTEST = 60000.0;  // just short of a half float's infinity

void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < SAMPLES; i++) {
        vec3 light = texelFetch(samples, ivec3(gl_FragCoord.xy, view), i).rgb;
        light = clamp(mix(light, vec3(0.0), isnan(light)), 0.0, BRIGHTEST);  // the bloom would spread a NaN
        sum += vec4(light, 1.0) / (1.0 + peak(light) * exposure());
    }
    resolved = vec4(sum.rgb / sum.a, 1.0);
}
