// A Gaussian spot, whose summed light is the same wherever it falls among the pixels.
in vec2 offset;
flat in vec3 colour;
layout(location = 0) out vec4 radiance;

void main() {
    radiance = vec4(colour * max(exp(-0.5 * dot(offset, offset)) - 0.011, 0.0), 0.0);
}
