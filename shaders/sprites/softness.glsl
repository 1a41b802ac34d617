// Tests depth by hand, so that a sprite or a particle sinks softly into what is solid.

#if SAMPLES > 1
layout(binding = UNIT_SCENE_DEPTH) uniform sampler2DMSArray scene_depths;
#else
layout(binding = UNIT_SCENE_DEPTH) uniform sampler2DArray scene_depths;
#endif

const float CABIN = 1.3;  // nothing shows within this many metres of the seat

#ifndef COMPUTE_STAGE
float openness(vec3 position, float softness, int view) {
    float ahead = 1.0 / gl_FragCoord.w, open = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        float depth = texelFetch(scene_depths, ivec3(gl_FragCoord.xy, view), i).r;
        open += smoothstep(-softness, 0.3 * softness, NEAR / max(depth, 1e-12) - ahead);
    }
    return open / float(SAMPLES) * smoothstep(CABIN, 1.6 * CABIN, length(position));
}
#endif
