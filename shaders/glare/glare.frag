// The veil and the rays that an eye puts round a bright source.
#include "common/maths.glsl"

in vec2 offset;
flat in vec3 light;
flat in vec2 extent;
flat in float pixel;
layout(location = 0) out vec4 radiance;

const vec3 VEIL = vec3(1.0, 0.95, 0.88);
const vec2 RAYS[3] = vec2[](vec2(0.259, 0.966), vec2(-0.707, 0.707), vec2(0.966, 0.259));

void main() {
    float apart = length(offset), cores = apart / extent.x;
    float fading = saturate(1.0 - square(apart / extent.y)), near = inversesqrt(1.0 + cores * cores);
    vec3 glare = VEIL * (near * near * sqrt(near) + 0.0012 * fading * fading);
#if DETAIL > 0
    // Fine streaks, which fade before they are thinner than a pixel, and six long rays.
    float turn = atan(offset.y, offset.x + 1e-9);
    float fine = sin(17.0 * turn + 2.0 * sin(5.0 * turn)) * sin(29.0 * turn + 3.0 * sin(7.0 * turn));
    glare *= 1.0 + 0.3 * look.glare_rays * fine * smoothstep(6.0, 24.0, apart / pixel) * square(fading * fading);
    float width = max(0.22 * extent.x + 0.006 * apart, 0.8 * pixel), rays = 0.0;
    for (int i = 0; i < 3; i++) rays += (1.0 - 0.25 * float(i)) / square(1.0 + square(dot(offset, RAYS[i]) / width));
    float left = saturate(1.0 - apart / extent.y);
    glare += look.glare_rays * 0.05 * rays * min(extent.x / width, 4.0) * near * sqrt(near) * left * left;
#endif
    radiance = vec4(light * glare * fading * fading, 0.0);
}
