// A Gaussian spot that hides as much of the sky as the thing would, wherever it falls.
in vec2 offset;
flat in vec4 spot;
layout(location = 0) out vec4 radiance;

void main() { radiance = spot * 1.06 * max(exp(-0.5 * dot(offset, offset)) - 0.011, 0.0); }
