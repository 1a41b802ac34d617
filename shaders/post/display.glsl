// For the passes that draw into the surface, after the scene is finished.
#include "common/depths.glsl"
#include "common/maths.glsl"

// What to write for the display to show `light`, 1 being its white.
vec3 for_surface(vec3 light) {
    if (frame.encoding == ENCODING_SRGB) return srgb_from_linear(light);
    return light;
}

#if !defined(COMPUTE_STAGE) && !defined(VERTEX_STAGE)
// Of one sample under this pixel of the surface.
float scene_depth(int view, int which) {
    ivec2 pixel = ivec2(gl_FragCoord.xy * frame.scene_size / frame.surface_size);
    return texelFetch(scene_depths, ivec3(pixel, view), which).r;
}

// The share of this pixel in which the scene is farther than `depth`.
float unhidden(int view, float depth) {
    float open = 0.0;
    for (int i = 0; i < SAMPLES; i++) open += step(scene_depth(view, i), depth);
    return open / float(SAMPLES);
}
#endif
