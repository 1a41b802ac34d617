// The shadows of other bodies and of rings. Points are from a body's centre, in its radii.
#include "common/maths.glsl"

layout(binding = UNIT_RINGS) uniform sampler2DArray ring_profiles;

// How much of the sun a ball hides, as in `heavens/eclipses.py`. `caster.w` is its radius.
float hidden_share(vec3 point, vec4 caster, vec3 sun, float sun_radius) {
    vec3 between = caster.xyz - point;
    float spread = sun_radius * max(dot(between, sun), 1e-6), apart = length(cross(between, sun));
    float hidden = 1.0 - smoothstep(abs(spread - caster.w), spread + caster.w + 1e-6, apart);
    return dot(between, sun) > 0.0 ? square(min(caster.w / spread, 1.0)) * hidden : 0.0;
}

// From 0 at the rings' inner edge to 1 at their outer.
float across_rings(float out_by, vec2 rings) { return (out_by - rings.x) / max(rings.y - rings.x, 1e-6); }

// The albedo and the optical depth of rings, averaged over a width in radii.
vec4 ring_at(float out_by, float width, vec2 rings, float row) {
    float span = max(rings.y - rings.x, 1e-6), texels = textureSize(ring_profiles, 0).x;
    float level = log2(max(width / span * texels, 1.0)), at = across_rings(out_by, rings);
    vec4 sum = textureLod(ring_profiles, vec3(at, 0.5, row), level);
    float within = saturate(min(at, 1.0 - at) * span / max(width, 1e-7) + 0.5);
    return vec4(sum.rgb / max(sum.a, 1e-4), -log(1.0 - 0.998 * min(sum.a, 1.0) * within));
}

// The share of the sun that passes through rings. The point and the sun are in the body's axes.
float past_rings(vec3 point, vec3 sun, float blur, vec2 rings, float row) {
    float slant = max(abs(sun.y), 1e-3), reach = -point.y * sign(sun.y) / slant;
    float width = (blur + 0.001 * abs(reach)) / max(slant, 0.15);
    float depth = ring_at(length(point.xz + reach * sun.xz), width, rings, row).a;
    return reach > 0.0 ? 0.03 + 0.97 * exp(-0.7 * depth / slant) : 1.0;
}

float past_own_rings(vec3 point, float blur) {
    vec4 turn = globe.body_from_world;
    return past_rings(rotate(turn, point), rotate(turn, globe.sun), blur, globe.rings, globe.ring_row);
}

// The share of the sunlight that gets past other bodies to a point of `globe`, in the world's axes.
vec3 uneclipsed(vec3 point) {
    float lit = 1.0;
    for (int i = 0; i < globe.shadows.length() && globe.shadows[i].w > 0.0; i++) {
        lit *= 1.0 - hidden_share(point, globe.shadows[i], globe.sun, globe.sun_radius);
    }
    return mix(globe.umbra, vec3(1.0), lit);
}

// The same, past its rings too.
vec3 unshadowed(vec3 point, float blur) {
#ifdef RINGLESS
    return uneclipsed(point);
#else
    return uneclipsed(point) * (globe.rings.y > 0.0 ? past_own_rings(point, blur) : 1.0);
#endif
}

// Air is deep and wide, so no shadow darkens all of it.
vec3 shade_in_air(vec3 point, float blur) { return mix(unshadowed(point, blur), vec3(1.0), 0.03); }
