// Lights the material that surface.glsl describes.
#include "hull/surface.glsl"
#include "light/lighting.glsl"
#include "shadow/sunlit.glsl"

layout(location = 0) out vec4 radiance;

void main() {
    Point point = this_point();
    Instance instance = this_instance();
    Material material = hull_surface(point, instance);

    vec3 normal = rotate(hull.orientation, normalize(material.normal));
    vec3 to_eye = normalize(hull.eye.xyz - hull.world);
    Facet facet = facet_of(material.albedo, material.roughness, material.metalness, normal, to_eye);

    // A bump cannot catch the sun on a face that is turned from it.
    vec3 face = rotate(hull.orientation, point.normal);
    float sun = sunlit(hull.world, face) * saturate(20.0 * dot(face, frame.sun_direction));

    vec3 light = material.emission + sun * from_sun(facet);
    light += from_lamps(facet, hull.world) * mix(1.0, material.occlusion, 0.5);
    light += from_all_round(facet, material.occlusion, instance.style == STYLE_CABIN);
    radiance = vec4(min(light, BRIGHTEST), 1.0);
}
