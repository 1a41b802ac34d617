// Takes what is too bright to show, at this exposure, from a block of 4 by 4 pixels.
#include "common/maths.glsl"
#include "common/view.glsl"
#include "exposure/exposure.glsl"

layout(binding = UNIT_OWN) uniform sampler2DArray source;

in vec2 uv;
flat in int view;
layout(location = 0) out vec4 result;

// Exposed levels. A tap above the first is outvoted by its neighbours, so that a glint of one
// pixel cannot flash a halo; and nothing counts for more than the second.
const float LONELY = 8.0, CEILING = 60.0;

void main() {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 offset = (2.0 * vec2(i & 1, i >> 1) - 1.0) / frame.scene_size;
        vec3 light = textureLod(source, vec3(in_scene_image(uv + offset), view), 0.0).rgb;
        float level = peak(light) * exposure(), over = square(square(level / look.bloom_threshold));
        sum += vec4(light * (over / (1.0 + over)) / (1.0 + level / CEILING), 1.0) / (1.0 + level / LONELY);
    }
    result = vec4(sum.rgb / sum.a, 1.0);
}
