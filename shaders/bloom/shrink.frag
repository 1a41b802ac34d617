// Halves an image, blurring it enough that a moving spark does not pulse.
// After Bjorge, "Bandwidth-Efficient Rendering" (2015).
#include "bloom/filters.glsl"

layout(binding = UNIT_OWN) uniform sampler2DArray source;

in vec2 uv;
flat in int view;
layout(location = 0) out vec4 result;

void main() {
    vec3 at = vec3(uv, view);
    result = vec4(mix(corners(source, at, 1.0), textureLod(source, at, 0.0).rgb, 0.25), 1.0);
}
