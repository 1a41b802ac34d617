// What a hull is made of at one point.
#include "hull/material.glsl"

Material hull_surface(Point point, Instance instance) {
    vec3 own = linear_from_srgb(point.colour.rgb);
    int tint = int(point.colour.a * 255.0 + 0.5);
    vec3 colour = own * (tint == TINT_PAINT ? instance.paint : tint == TINT_TRIM ? instance.trim : vec3(1.0));

    Material material;
    material.albedo = colour * (1.0 - 0.9 * instance.charred);
    material.roughness = point.finish.r;
    material.metalness = point.finish.g;
    material.normal = point.normal;
    material.occlusion = point.baked.r;
    material.emission = colour * (tint == TINT_GLOW ? instance.glow : vec3(point.finish.b * 255.0));
    return material;
}
