// Blends all the smaller images into the largest, and lights a lens's dirt with the widest.
#include "common/view.glsl"
#include "bloom/filters.glsl"
#include "exposure/exposure.glsl"
#include "post/lens.glsl"

layout(binding = UNIT_OWN) uniform sampler2DArray smaller[LEVELS - 1];

in vec2 uv;
flat in int view;
layout(location = 0) out vec4 result;

const float NARROWEST = 0.004;  // radians
const float UNNOTICED = 0.5;    // the exposed level of stray light under which dirt stays dark

// By the angle of its texels, so that a halo is as wide on any display.
float weight_of(int level) {
    float angle = pixel_angle(view) * frame.scene_share.y * float(4 << level);
    return angle / (angle + NARROWEST) / (1.0 + angle / radians(look.bloom_width));
}

void main() {
    vec4 halo = vec4(0.0, 0.0, 0.0, weight_of(0)), stray = vec4(0.0);
    for (int level = 1; level < LEVELS; level++) {
        vec4 light = vec4(enlarged(smaller[level - 1], vec3(uv, view)), 1.0);
        halo += weight_of(level) * light;
        stray += float(1 << level) * light;
    }
    float share = effects.bloom * look.bloom_share / halo.a;
    result = vec4(share * halo.rgb, 1.0 - share * weight_of(0));
    if (lens_share() <= 0.0) return;
    stray /= stray.a;
    float level = luminance(stray.rgb) * exposure();
    result.rgb += lens_share() * look.lens_dirt * dirt(uv) * stray.rgb * level / (level + UNNOTICED);
}
