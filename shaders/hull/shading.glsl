// Lights a fragment of something solid.
#include "hull/material.glsl"
#include "light/lighting.glsl"
#include "occlusion/seen.glsl"
#include "shadow/sunlit.glsl"

Facet this_facet(Material material) {
    vec3 normal = rotate(hull.orientation, normalize(material.normal));
    vec3 to_eye = normalize(hull.eye.xyz - hull.world);
    return facet_of(material.albedo, material.roughness, material.metalness, normal, to_eye);
}

float openness(Material material) {
    // What is baked has many of the same corners in it, so the two are not simply multiplied.
    float seen = openness_seen(hull.layer);
    return min(material.occlusion, seen) * mix(1.0, max(material.occlusion, seen), 0.6);
}

// The light that it reflects.
vec3 shaded(Facet facet, Point point, float open, bool in_cabin) {
    // A bump cannot catch the sun on a face that is turned from it.
    vec3 face = rotate(hull.orientation, point.normal);
    float sun = sunlit(hull.world, face) * saturate(20.0 * dot(face, frame.sun_direction));
    vec3 light = sun * from_sun(facet);
    light += from_lamps(facet, hull.world) * mix(1.0, open, look.occlusion_of_lamps);
    return light + from_all_round(facet, hull.world, open, in_cabin);
}
