// How much of a source of light an eye can see, from the scene's depth.
#include "common/depths.glsl"
#include "common/maths.glsl"
#include "common/view.glsl"

const int OCCLUSION_TAPS = 24;
const float OFF_EDGE = 0.06;  // the share of a view's width over which a source beyond it fades
const float SUN_SOFTNESS = 0.006;  // radians added to its disc, so that a spar dims it by degrees

// The share of a disc, `angle` in radius, that nothing hides. `source` has a w of 0 for a
// direction. What is less than `slack` metres in front of it is its own housing.
float seen_share(int view, vec4 source, float angle, float slack) {
    vec4 clip = frame.clip_from_world[view] * source;
    if (clip.w < 0.05) return 0.0;
    vec2 uv = 0.5 + 0.5 * clip.xy / clip.w, beyond = abs(uv - 0.5) - 0.5;
    float framed = 1.0 - smoothstep(0.0, OFF_EDGE, max(beyond.x, beyond.y));
    if (framed == 0.0) return 0.0;
    float depth = source.w * NEAR / max(clip.w - slack, NEAR);
    float radius = max(angle / pixel_angle(view), 1.5), open = 0.0;
    for (int i = 0; i < OCCLUSION_TAPS; i++) {
        float turn = GOLDEN_ANGLE * float(i), out_by = radius * sqrt((float(i) + 0.5) / OCCLUSION_TAPS);
        vec2 pixel = clamp(uv * frame.scene_size + out_by * vec2(cos(turn), sin(turn)), vec2(0.0), frame.scene_size - 1.0);
        open += step(texelFetch(scene_depths, ivec3(pixel, view), i % SAMPLES).r, depth);
    }
    return framed * open / OCCLUSION_TAPS;
}

// The share of its light that gets past the planet and its air.
float sun_risen() { return luminance(frame.sun_light) / max(frame.sunshine, 1e-3); }

float sun_seen(int view) {
    return seen_share(view, vec4(frame.sun_direction, 0.0), frame.sun_radius + SUN_SOFTNESS, 0.0);
}
