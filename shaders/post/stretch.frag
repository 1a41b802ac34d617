// Fills the surface from a smaller picture that tone_map.frag has finished.
#include "post/display.glsl"

layout(binding = UNIT_OWN) uniform sampler2DArray roots;

in vec2 uv;
flat in int view;
layout(location = 0) out vec4 shown;

void main() {
    vec3 root = textureLod(roots, vec3(uv, view), 0.0).rgb;
    shown = vec4(for_surface(root * root), 1.0);
}
