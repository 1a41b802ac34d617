// Takes what is too bright to show from a block of 4 by 4 pixels.
#include "common/maths.glsl"
#include "common/view.glsl"
#include "exposure/exposure.glsl"

layout(binding = UNIT_OWN) uniform sampler2DArray source;

in vec2 uv;
flat in int view;
layout(location = 0) out vec4 result;

const float KNEE = 2.8;      // the exposed level at which half of the light spreads
const float CEILING = 90.0;  // so that a glint of one pixel cannot flash a wide halo

void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec2 offset = (2.0 * vec2(i & 1, i >> 1) - 1.0) / frame.scene_size;
        vec3 light = textureLod(source, vec3(in_scene_image(uv + offset), view), 0.0).rgb;
        float level = peak(light) * exposure();
        sum += light * square(level) / (square(level) + square(KNEE)) / (1.0 + level / CEILING);
    }
    result = vec4(0.25 * sum, 1.0);
}
