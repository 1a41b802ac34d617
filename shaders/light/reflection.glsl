// How a surface reflects: Lambert under a GGX lobe (Walter et al., "Microfacet Models for
// Refraction through Rough Surfaces", 2007), each given only the light that the other leaves.
#include "common/maths.glsl"

const float SMOOTHEST = 0.004;  // GGX's alpha; about the sun's angular radius
const float DIELECTRIC = 0.04;

// A point of a surface as one eye sees it. Directions are in the world.
struct Facet {
    vec3 normal;
    vec3 to_eye;
    float facing;       // the cosine between those two
    float alpha;
    vec3 head_on;       // reflectance when faced squarely
    vec3 diffuse;       // the share of even light that it scatters
    vec3 specular;      // and that it mirrors
    vec3 compensation;  // for the light that bounces more than once between microfacets
};

// Where normals vary within a pixel, widen the lobe to match, or highlights sparkle: Tokuyoshi and
// Kaplanyan, "Improved Geometric Specular Antialiasing" (2019).
float steady_alpha(float roughness, vec3 normal) {
    vec3 across = dFdx(normal), up = dFdy(normal);
    float variance = min(0.5 * (dot(across, across) + dot(up, up)), 0.2);
    return clamp(sqrt(square(square(roughness)) + variance), SMOOTHEST, 1.0);
}

float grazing(float cosine) { return square(square(1.0 - cosine)) * (1.0 - cosine); }

Facet facet_of(vec3 albedo, float roughness, float metalness, vec3 normal, vec3 to_eye) {
    Facet facet;
    facet.normal = normal;
    facet.to_eye = to_eye;
    facet.facing = clamp(dot(normal, to_eye), 0.02, 1.0);
    facet.alpha = steady_alpha(roughness, normal);
    facet.head_on = mix(vec3(DIELECTRIC), albedo, metalness);
    // Roughness blunts the rise of reflectance towards the edge.
    float edge = grazing(facet.facing) / (1.0 + 7.0 * facet.alpha);
    facet.specular = mix(facet.head_on, vec3(1.0), edge);
    facet.diffuse = albedo * (1.0 - metalness) * (1.0 - facet.specular);
    // As in Turquin, "Practical Multiple Scattering Compensation for Microfacet Models" (2019), the
    // lobe is scaled to return what one bounce loses. The loss is a fit, good to 4%, for this lobe.
    float alpha = facet.alpha, cosine = facet.facing, both = alpha * cosine;
    float aslant = 2.4 * (1.0 - cosine) * both / (1.8 * square(alpha) + 1.6 * square(cosine) + both);
    facet.compensation = 1.0 + facet.head_on * (2.1 * alpha * both + aslant);
    return facet;
}

// The lobe, in the measure of `diffuse`, for light from a source of about this angular radius.
vec3 highlight(Facet facet, vec3 to_light, float size) {
    float lit = saturate(dot(facet.normal, to_light));
    vec3 between = to_light + facet.to_eye;
    between *= inversesqrt(dot(between, between) + 1e-9);
    float alpha = min(facet.alpha + 0.5 * size, 1.0);
    // The cross product keeps the precision that 1 - cos^2 loses on glass.
    vec3 tilt = cross(facet.normal, between);
    float lobe = square(alpha / (dot(tilt, tilt) + square(alpha * dot(facet.normal, between)) + 1e-9));
    float unmasked = 0.5 / mix(2.0 * lit * facet.facing, lit + facet.facing, alpha);
    vec3 fresnel = mix(facet.head_on, vec3(1.0), grazing(saturate(dot(between, to_light))));
    return fresnel * facet.compensation * lobe * unmasked;
}

// The radiance towards the eye for each unit of light from such a source.
vec3 reflected(Facet facet, vec3 to_light, float size) {
    return (facet.diffuse + highlight(facet, to_light, size)) * saturate(dot(facet.normal, to_light)) / PI;
}
