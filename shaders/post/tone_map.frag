// From radiance to the display: bloom, the lens, the tone curve, dimming for comfort, and dither.
#include "common/view.glsl"
#include "exposure/exposure.glsl"
#include "post/display.glsl"

layout(binding = UNIT_SCENE_LIGHT) uniform sampler2DArray scene_light;
#if BLOOM
#include "bloom/filters.glsl"
#include "post/lens.glsl"
layout(binding = UNIT_BLOOM) uniform sampler2DArray bloom;
#endif

in vec2 uv;
in vec3 ray;
flat in int view;
layout(location = 0) out vec4 shown;

// One curve scales all three channels, so that hue holds; then the brightest pale towards white.
vec3 filmic(vec3 exposed) {
    float level = max(peak(exposed), 1e-6);
    float deepened = level * (level + 0.38 * look.tone_toe) / (level + look.tone_toe);
    float shoulder = deepened * inversesqrt(1.0 + deepened * (deepened + look.tone_shoulder));
    float white = level * level / (level * level + square(look.tone_whitening));
    return shoulder * mix(exposed / level, vec3(1.0), white);
}

// By angle from where the head faces, so that both eyes see one ring, far away.
float narrowed() {
    if (frame.narrowing <= 0.0) return 1.0;
    float outside = 1.0 - smoothstep(frame.clear_cosines.x, frame.clear_cosines.y, dot(normalize(ray), frame.gaze));
    return square(1.0 - outside * saturate(3.0 * frame.narrowing));
}

// Up to half a step of an sRGB byte either way, from Roberts' R2 sequence. Black stays black.
vec3 dithered(vec3 light) {
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.75487767, 0.56984029))) - 0.5;
    return max(light + noise * (2.0 / 255.0) * sqrt(light), 0.0);
}

vec3 light_at(vec2 at) { return textureLod(scene_light, vec3(in_scene_image(at), view), 0.0).rgb; }

void main() {
#if STRETCHED
    vec3 light = texelFetch(scene_light, ivec3(gl_FragCoord.xy, view), 0).rgb;
#else
    vec3 light = light_at(gl_FragCoord.xy / frame.surface_size);
#endif
#if BLOOM
    if (lens_share() > 0.0) light.rb = vec2(light_at(uv - fringe(uv)).r, light_at(uv + fringe(uv)).b);
    light += corners(bloom, vec3(uv, view), 0.5);
#endif
    vec3 graded = filmic(clamp(light * exposure(), 0.0, 4000.0));
#if BLOOM
    graded *= vignette(uv);
#endif
    graded *= narrowed() * square(1.0 - frame.fade);
#if STRETCHED
    // Linear light is kept as its root, so that the shadows' steps are fine in 8 bits.
    graded = dithered(graded);
    shown = vec4(frame.encoding == ENCODING_SRGB ? srgb_from_linear(graded) : sqrt(graded), 1.0);
#else
    shown = vec4(for_surface(dithered(graded)), 1.0);
#endif
}
