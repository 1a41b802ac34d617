// A star only adds light.
#include "common/pinpoint.glsl"

in vec2 offset;
flat in vec3 colour;
layout(location = 0) out vec4 radiance;

void main() {
    radiance = vec4(colour * pinpoint(offset), 0.0);
}
