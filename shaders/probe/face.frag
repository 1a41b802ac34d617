// A matt, unpatterned hull. It never reads the probe, so light cannot feed on itself.
#include "hull/surface.glsl"
#include "light/lamps.glsl"
#include "light/surroundings.glsl"
#include "shadow/sunlit.glsl"

layout(location = 0) out vec4 radiance;  // then how much of the sky shows

const float BRIGHTEST = 50.0;  // a small lamp falls in and out of so few texels, and would twinkle
const float PATTERN_LIT = 0.25;  // the share of a screen or of a row of windows that gives light
const float SHELTERED = 0.4;     // the share of the sky that a cabin's walls get

void main() {
    Point point = this_point();
    Instance instance = this_instance();
    take_shelter(instance.style, instance.number);
    Material material = coat(point, instance);
    int pattern = code(point.finish.a);
    bool patterned = pattern == PATTERN_SCREEN || pattern == PATTERN_WINDOWS || pattern == PATTERN_EMBERS;
    bool in_cabin = instance.style == STYLE_CABIN;

    vec3 normal = rotate(hull.orientation, point.normal);
    vec3 sun = frame.sun_light * saturate(dot(normal, frame.sun_direction)) * sunlit(hull.world, normal);
    vec3 falling = (sun + lamplight(hull.world, normal)) / PI;
    falling += surrounding_glow(normal) * material.occlusion * (shelter >= 1.0 ? fract(shelter) : in_cabin ? SHELTERED : 1.0);
    vec3 light = material.albedo * falling + material.emission * (patterned ? PATTERN_LIT : 1.0);
    light *= (1.0 - 0.96 * instance.charred) * (shelter == 0.0 ? look.probe_bounce : 1.0);
    radiance = vec4(light * BRIGHTEST / max(peak(light), BRIGHTEST), 0.0);
}
