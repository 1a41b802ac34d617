// Lights the material that surface.glsl describes.
#include "decals/scars.glsl"
#include "hull/surface.glsl"
#include "light/lighting.glsl"
#include "occlusion/seen.glsl"
#include "shadow/sunlit.glsl"

layout(location = 0) out vec4 radiance;

void main() {
    Point point = this_point();
    Instance instance = this_instance();
    take_shelter(instance.style, instance.number);
    Material material = hull_surface(point, instance);
    scar(material, point, instance);

    vec3 normal = rotate(hull.orientation, normalize(material.normal));
    vec3 to_eye = normalize(hull.eye.xyz - hull.world);
    Facet facet = facet_of(material.albedo, material.roughness, material.metalness, normal, to_eye);

    // A bump cannot catch the sun on a face that is turned from it.
    vec3 face = rotate(hull.orientation, point.normal);
    float sun = sunlit(hull.world, face) * saturate(20.0 * dot(face, frame.sun_direction));

    // What is baked has many of the same corners in it, so the two are not simply multiplied.
    float seen = openness_seen(hull.layer);
    float open = min(material.occlusion, seen) * mix(1.0, max(material.occlusion, seen), 0.6);

    vec3 light = material.emission + sun * from_sun(facet);
    light += from_lamps(facet, hull.world) * mix(1.0, open, look.occlusion_of_lamps);
    light += from_all_round(facet, hull.world, open, instance.style == STYLE_CABIN);
    radiance = vec4(min(light, BRIGHTEST), 1.0);
}
