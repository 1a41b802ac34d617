// The Sun's disc, and the veil and rays that an eye puts round it.
#include "common/maths.glsl"

in vec2 offset;
in vec3 ray;
flat in float pixel;
layout(location = 0) out vec4 radiance;

const float DISC = 40.0;  // times the sunlight; far short of the truth, to spare the bloom
const vec3 VEIL = vec3(1.0, 0.95, 0.88);

void main() {
    float apart = length(offset);
    float disc = saturate((max(frame.sun_radius, pixel) - apart) / pixel + 0.5);
    float limb = sqrt(1.0 - square(frame.planet_sine));
    disc *= step(dot(normalize(ray), frame.planet_direction), limb);

    float core = frame.sun_radius + 0.003;
    float veil = 2.2 * pow(1.0 + square(apart / core), -1.25) + 0.004 * exp(-5.0 * apart);
    float fading = saturate(1.0 - square(apart / GLARE));
#if DETAIL > 0
    float turn = atan(offset.y, offset.x + 1e-9);
    float fine = sin(17.0 * turn + 2.0 * sin(5.0 * turn)) * sin(29.0 * turn + 1.0);
    float spokes = pow(abs(cos(3.0 * turn)), 40.0);
    veil *= 1.0 + (0.22 * fine + 1.1 * spokes) * smoothstep(0.0, 0.04, apart) * pow(fading, 4.0);
#endif
    radiance = vec4(frame.sun_light * (DISC * disc + VEIL * veil * fading * fading), 0.0);
}
