// Blends a smaller image into the next larger one. The sum of their light stays the same.
#include "bloom/filters.glsl"

layout(binding = UNIT_OWN) uniform sampler2DArray source;

in vec2 uv;
flat in int view;
layout(location = 0) out vec4 result;

const float WIDER_SHARE = 0.68;

void main() {
    result = WIDER_SHARE * vec4(corners(source, vec3(uv, view), 0.6), 1.0);
}
