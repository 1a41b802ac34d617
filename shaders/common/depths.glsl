// The scene's depth: NEAR / the distance ahead, or 0 where nothing is.

#if SAMPLES > 1
layout(binding = UNIT_SCENE_DEPTH) uniform sampler2DMSArray scene_depths;
#else
layout(binding = UNIT_SCENE_DEPTH) uniform sampler2DArray scene_depths;
#endif

// In metres, to what one sample of a pixel shows; very far where there is nothing.
float solid_ahead(ivec2 pixel, int view, int which) {
    return NEAR / max(texelFetch(scene_depths, ivec3(pixel, view), which).r, 1e-9);
}
