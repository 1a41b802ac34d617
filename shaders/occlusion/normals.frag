// The prepass. It borrows the scene's image, since every sample that it writes is shaded later.
#include "common/maths.glsl"
#include "hull/varyings.glsl"

layout(location = 0) out vec4 normal;

void main() { normal = vec4(rotate(hull.orientation, normalize(hull.normal)), 1.0); }
