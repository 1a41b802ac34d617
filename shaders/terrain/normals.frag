// The ground's part of the prepass.
#include "terrain/varyings.glsl"

layout(location = 0) out vec4 normal;

void main() { normal = vec4(normalize(soil.normal), 1.0); }
