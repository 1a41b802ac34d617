// A speck hides as much of the sky as the thing would.
#include "common/pinpoint.glsl"

in vec2 offset;
flat in vec4 spot;
layout(location = 0) out vec4 radiance;

void main() { radiance = spot * 1.06 * pinpoint(offset); }
