// The sun on a sea.
#include "common/maths.glsl"

const vec3 SUN_ON_WATER = vec3(1.0, 0.94, 0.8);  // or blue haze would turn the glint lilac

// Sunlight mirrored by waves whose slopes have this variance (Cox and Munk, 1954).
float glint(vec3 sun, vec3 eye, float variance) {
    vec3 facet = normalize(sun + eye);
    float upright = max(facet.z * facet.z, 1e-3);
    float share = exp((1.0 - 1.0 / upright) / variance) / (variance * upright * upright);
    float fresnel = 0.02 + 0.98 * pow(1.0 - saturate(dot(facet, eye)), 5.0);
    // Towards the horizon waves hide each other, which bounds what would be 1 / (4 cos).
    float mirrored = share * fresnel / mix(1.05, 4.25, eye.z) * smoothstep(0.0, 0.05, sun.z);
    return look.earth_glint * mirrored * inversesqrt(1.0 + mirrored);
}

// The variance of the sea's slopes under an ordinary breeze.
float choppiness(float eye) { return mix(0.034, 0.014, eye); }
