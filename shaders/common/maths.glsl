// Small functions that many shaders want.

const float GOLDEN_ANGLE = 2.39996323;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
float peak(vec3 colour) { return max(colour.r, max(colour.g, colour.b)); }
float luminance(vec3 colour) { return dot(colour, vec3(0.2126, 0.7152, 0.0722)); }

// Some unit vector at right angles to a unit one.
vec3 square_to(vec3 axis) { return normalize(cross(axis, abs(axis.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0))); }

vec3 rotate(vec4 turn, vec3 v) {
    vec3 twice = 2.0 * cross(turn.xyz, v);
    return v + turn.w * twice + cross(turn.xyz, twice);
}

vec3 unrotate(vec4 turn, vec3 v) { return rotate(vec4(-turn.xyz, turn.w), v); }

// A least-squares fit, within a third of a byte's step up to white, and far cheaper than `pow`
// to a software rasteriser, which pays for it even behind a false `if`.
vec3 srgb_from_linear(vec3 light) {
    vec3 root = sqrt(max(light, 0.0));
    vec3 curve = 0.8166 * root + 0.3127 * sqrt(root) - 0.0497 * light - 0.0799;
    return mix(light * 12.92, curve, greaterThan(light, vec3(0.0031308)));
}
