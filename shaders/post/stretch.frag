// Fills the surface from a smaller picture that tone_map.frag has finished.

layout(binding = UNIT_OWN) uniform sampler2DArray graded;

in vec2 uv;
flat in int view;
layout(location = 0) out vec4 shown;

void main() {
    vec3 code = textureLod(graded, vec3(uv, view), 0.0).rgb;
    shown = vec4(frame.encoding == ENCODING_SRGB ? code : code * code, 1.0);
}
