// A figure in light. Against the dark it glows; against the light it has a black keyline, which
// keeps its contrast above 4.5 to 1 whatever is behind it.
#include "common/view.glsl"
#include "exposure/exposure.glsl"
#include "post/display.glsl"
#include "holograms/figures.glsl"
#if GLOBES
#include "holograms/globe.glsl"
#endif

layout(binding = UNIT_OWN) uniform sampler2D atlas;
layout(binding = UNIT_SCENE_LIGHT) uniform sampler2DArray scene_light;
#if PICTURES
layout(binding = UNIT_OWN + 2) uniform sampler2DArray pictures;
#endif

in vec2 spot;
in vec2 atlas_uv;
in vec3 in_seat;
in float ahead;
flat in int view;
flat in int figure;
flat in vec2 half_size;
flat in vec4 form;
flat in vec4 ink;  // as it is written to the surface; then how much it hides
flat in float shade;  // how black its keyline is

out vec4 colour;

// A slow unsteadiness, scan lines and a little grain. All are fixed to the hologram, not to the
// screen, so both eyes see the same.
float shiver(float pixel) {
#if DETAIL == 0
    return 1.0;
#else
    float t = frame.time, height = in_seat.y / max(length(in_seat), 1e-3) * 180.0 / PI;
    float waver = 0.03 * sin(t * 14.0) * sin(t * 4.3 + 1.0);
    float sweep = 0.10 * smoothstep(0.92, 1.0, sin(height * 0.12 + t * 0.9));
    float lines = 0.09 * sin(height * 17.0 - t * 5.0);
    vec2 cell = floor(spot * 6.0) + floor(mod(t, 7.0) * 12.0);
    float grain = 0.12 * (fract(dot(cell * cell, vec2(0.7549, 0.5698)) + cell.x * cell.y * 0.31) - 0.5);
    return 1.0 + frame.flicker * look.projection_shiver * (waver + sweep + (lines + grain) * saturate(1.6 - 8.0 * pixel));
#endif
}

// A line that is light in the air: narrow and bright at its start, and gone by its end.
float beam() {
    vec2 at = spot / half_size;
    float along = 0.5 + 0.5 * at.x, across = saturate(1.0 - abs(at.y) / (0.5 + 0.5 * saturate(along)));
    return across * square(saturate(1.0 - along)) * saturate(12.0 * along);
}

// From 1 where the scene is black to 0 where a glow would only grey the keyline.
float darkness() {
    vec3 behind = textureLod(scene_light, vec3(in_scene_image(gl_FragCoord.xy / frame.surface_size), view), 0.0).rgb;
    return 1.0 - smoothstep(0.03, 0.4, luminance(behind) * exposure() * square(1.0 - frame.fade));
}

void main() {
    float depth = NEAR / max(ahead, NEAR);
    vec2 across = dFdx(spot), down = dFdy(spot);
    float pixel = max(sqrt(0.5 * (dot(across, across) + dot(down, down))), 1e-5);
#if GLOBES
    float radii = length(globe_from_seat * dFdy(in_seat));
    if (figure == FIGURE_GLOBE) {
        vec4 seen = trace_globe(normalize(globe_from_seat * (in_seat - seat_eye)), form, ink.rgb, radii);
        float veil = seen.a * unhidden(view, depth);
        colour = vec4(for_surface(seen.rgb / max(seen.a, 1e-4)) * mix(1.0, shiver(1.0), 0.5), 1.0) * veil;
        return;
    }
#endif
#if PICTURES
    if (figure == FIGURE_PICTURE) {
        float level = log2(pixel * float(textureSize(pictures, 0).x) / (2.0 * half_size.x)) - 0.3;
        vec4 seen = textureLod(pictures, vec3(0.5 + vec2(0.5, -0.5) * spot / half_size, form.x), level);
        colour = vec4(for_surface(seen.rgb / max(seen.a, 1e-3)), 1.0) * seen.a * ink.a * unhidden(view, depth);
        return;
    }
#endif
    float away, keyline = max(KEYLINE_PIXELS * pixel, KEYLINE), rim = keyline + MARGIN;
    if (figure == FIGURE_GLYPH) {
        float texel = 2.0 * half_size.x / ((form.z - form.x) * float(textureSize(atlas, 0).x));
        away = (128.0 - 255.0 * textureLod(atlas, atlas_uv, 0.0).r) / 128.0 * SPREAD * texel;
        rim = 0.95 * SPREAD * texel;
        keyline = min(keyline, 0.7 * rim);
    } else if (figure == FIGURE_ARC) {
        away = to_arc(spot, half_size.x, form);
    } else if (figure == FIGURE_ARROW) {
        away = to_arrow(spot, half_size, form);
    } else {
        away = to_box(spot, half_size, form);
    }
    float cover = saturate(0.5 - away / pixel), halo = saturate(1.0 - away / rim);
    if (cover + halo == 0.0) discard;

    float open = unhidden(view, depth), light = cover;
    if (figure == FIGURE_LINE && form.w > 0.0) light = beam();
#if DETAIL > 0
    // A dark ink, such as red, has the least contrast to spare.
    light += shade * look.projection_glow * saturate(1.6 * luminance(ink.rgb)) * square(halo) * (1.0 - cover) * darkness();
#endif
    float outline = shade * saturate((rim - away) / (rim - keyline));
    // Blending is in linear light, where a veil must be far denser to look as dark.
    float through = 1.0 - open * max(cover * ink.a, outline * (DETAIL > 0 ? sqrt(outline) : 1.0));
    if (frame.encoding != ENCODING_SRGB) through *= through;
    colour = vec4(ink.rgb * light * shiver(pixel) * open, 1.0 - through);
}
