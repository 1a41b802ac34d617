// The light of a sheet of ice: single scattering on either face (Chandrasekhar, 1950), and a
// little more. Vectors are in the body's axes, and lengths in its radii.
#include "sky/eclipse.glsl"

const vec3 PLANETSHINE = vec3(0.05, 0.042, 0.03);

// What `ring` sends along the ray at a point, in suns; and the share of the view that it hides.
vec4 ring_light(vec4 ring, vec3 point, vec3 along, vec3 sun, float sun_radius, float blur) {
    float eye = max(abs(along.y), 0.004), high = abs(sun.y) + 0.06, depth = ring.a;
    float clear = exp(-depth / eye), ahead = dot(along, sun);
    // Light scattered twice keeps a slanting view from being one blank glare.
    float lit = high / (0.7 * eye + high + 0.2) * (1.0 - clear * exp(-depth / high)) * (1.15 - 0.55 * exp(-depth));
    if (sun.y * along.y > 0.0) {
        float differ = abs(eye - high) < 0.01 ? 0.01 : eye - high;
        lit = high / differ * (exp(-depth / (high + differ)) - exp(-depth / high));
        lit = lit * (0.45 + 2.2 * exp(-2.5 * depth)) + 0.12 * high * exp(-0.8 * depth) * (1.0 - clear);
    }
    // Boulders throw light back, and hide their own shadows; the dust in thin rings throws it on.
    float phase = 1.15 - 0.4 * ahead + 0.4 * exp(-60.0 * (1.0 + ahead));
    phase += 2.5 * exp(6.0 * (ahead - 1.0) - 3.0 * depth);
    float shadow = hidden_share(point, vec4(0.0, 0.0, 0.0, 1.0), sun, sun_radius + blur + 0.002);
    float shine = (0.56 + 0.44 * dot(normalize(point), sun)) / dot(point, point);
    vec3 light = lit * phase * (1.0 - shadow) + (PLANETSHINE * shine + 0.004) * (1.0 - clear);
    return vec4(ring.rgb * light / PI, 1.0 - clear);
}
