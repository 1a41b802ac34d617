// Tests depth by hand, so that a sprite or a particle sinks softly into what is solid.
#include "common/depths.glsl"

const float CABIN = 1.3;  // nothing shows within this many metres of the seat
const float ROOMS = 14.0;  // indoors, nothing shows before a wall that is nearer than this

#ifndef COMPUTE_STAGE
float openness(vec3 position, float softness, int view) {
    float ahead = 1.0 / gl_FragCoord.w, open = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        float solid = solid_ahead(ivec2(gl_FragCoord.xy), view, i);
        open += smoothstep(-softness, 0.3 * softness, solid - ahead) * step(ROOMS * cascades.indoors, solid);
    }
    return open / float(SAMPLES) * smoothstep(CABIN, 1.6 * CABIN, length(position));
}

// Where nothing would show, a card is spared the reading and blending of every sample.
vec4 softened(vec4 light, vec3 position, float softness, int view) {
    if (SAMPLES > 1 && light == vec4(0.0)) discard;
    float open = openness(position, softness, view);
    if (SAMPLES > 1 && open == 0.0) discard;
    return light * open;
}
#endif
