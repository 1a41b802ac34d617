// The Sun's disc, which the air reddens and flattens. Its glare is the eye's, and drawn later.
#include "sky/air.glsl"

in vec3 ray;
flat in float pixel;
layout(location = 0) out vec4 radiance;

const float DISC = 40.0;  // times the sunlight; far short of the truth, to spare the bloom

float off_planet(vec3 along) {
    return atan(length(cross(along, frame.planet_direction)), dot(along, frame.planet_direction));
}

// The disc's radiance along a ray, in sunshines. The air bends low rays more, and so flattens it.
vec3 disc(vec3 along) {
    float limb = asin(frame.planet_sine);
    float layer = SCALE_HEIGHT * tan(min(limb, 1.57));
    float height = (off_planet(along) - limb) / layer;
    float middle = (off_planet(frame.sun_direction) - limb) / layer;
    // `frame.sun_direction` is already lifted by the bend at its middle.
    float bend = BEND * layer * (exp(-max(height, 0.0)) - exp(-max(middle, 0.0)));
    vec3 up = normalize(frame.sun_direction * dot(frame.sun_direction, frame.planet_direction) - frame.planet_direction + 1e-9);
    float out_by = length(along - up * bend - frame.sun_direction), radius = max(frame.sun_radius, pixel);
    float inside = saturate((radius - out_by) / pixel + 0.5) * saturate(height * layer / pixel + 0.5);
    float darkening = 0.55 + 0.45 * sqrt(saturate(1.0 - square(out_by / radius)));
    vec3 clear = exp(-2.0 * air_depth(SCALE_HEIGHT * max(height, 0.0), 0.0));
    // While it is coloured it is dimmed more than in life, or it would burn out to white.
    return DISC * inside * darkening * clear * mix(0.25, 1.0, square(square(clear.b)));
}

void main() { radiance = vec4(frame.sunshine * disc(normalize(ray)), 0.0); }
