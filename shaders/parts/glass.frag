// A part that can be seen through: it mirrors a little, and lets through a share of each colour.
#include "hull/surface.glsl"
#include "light/lighting.glsl"
#include "parts/frost.glsl"
#include "parts/varyings.glsl"
#include "parts/worklight.glsl"

layout(location = 0, index = 0) out vec4 radiance;
layout(location = 0, index = 1) out vec4 passed;

const float POLISH = 0.08;
const float OWN_PANE = 0.8;  // what passes a pane of a part that is otherwise solid
const float CUT_EDGE = 0.3;  // the share of light that an edge scatters, which draws a clear pane

void main() {
    take_shelter(hull.glow.w < 0.0 ? STYLE_CABIN : STYLE_SOLID, -hull.glow.w);
    Point point = this_point();
    Instance instance = this_instance();
    Material material = coat(point, instance);
    vec3 normal = rotate(hull.orientation, point.normal), to_eye = normalize(hull.eye.xyz - hull.world);
    float outline = outlined(point.edges, 1.0), facing = saturate(dot(normal, to_eye));
    float clear = (part.translucent > 0.0 ? part.translucent : OWN_PANE) * (1.0 - CUT_EDGE * outline);
    clear *= 0.7 + 0.3 * sqrt(facing);

    vec3 hue = hue_of(point, instance);
    if (part.translucent == 0.0 && code(point.finish.g) == 0) hue = vec3(1.0);
    Facet facet = facet_of(0.4 * hue * (1.0 - clear), max(material.roughness, POLISH), 0.0, normal, to_eye);
    vec3 light = sunlit(hull.world, normal) * from_sun(facet) + from_lamps(facet, hull.world);
    light += from_all_round(facet, hull.world, 1.0, shelter > 0.0) + from_key(facet) + from_fill(facet);
    // A pane has two faces, and each reflects.
    light = 2.0 * light + material.emission + frost(part.frozen, outline);

    vec3 through = hue * clear * (1.0 - facet.specular);
    radiance = vec4(min(light, BRIGHTEST), 1.0 - peak(through));
    passed = vec4(through, peak(through));
}
