// Lights the material that surface.glsl describes.
#include "decals/scars.glsl"
#include "hull/shading.glsl"
#include "hull/surface.glsl"

layout(location = 0) out vec4 radiance;

void main() {
    Point point = this_point();
    Instance instance = this_instance();
    take_shelter(instance.style, instance.number);
    Material material = hull_surface(point, instance);
    scar(material, point, instance);
    vec3 light = material.emission;
    light += shaded(this_facet(material), point, openness(material), instance.style == STYLE_CABIN);
    radiance = vec4(min(light, BRIGHTEST), 1.0);
}
