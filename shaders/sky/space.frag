// The sky beyond the planet's air.
#include "sky/galaxy.glsl"

flat in int view;
layout(location = 0) out vec4 radiance;

void main() { radiance = vec4(DETAIL > 0 ? milky_way(pixel_ray(view)) : empty_sky(), 1.0); }
