// The sky beyond the planet's air.
#include "sky/galaxy.glsl"

flat in int view;
flat in vec3 empty;
layout(location = 0) out vec4 radiance;

void main() { radiance = vec4(DETAIL > 0 ? milky_way(pixel_ray(view)) : empty, 1.0); }
