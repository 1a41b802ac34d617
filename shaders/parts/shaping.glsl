// Resizes a part's model and gives it its material, as content/workshop/shaping.py does.
#include "common/maths.glsl"

vec3 stretched(vec3 at) {
    return at + clamp(at, -part_inner.xyz, part_inner.xyz) * (part_ratio.xyz - 1.0);
}

vec3 part_world(vec3 position) { return part_place.xyz + rotate(part_orientation, position); }

vec3 stretched_normal() {
    bvec3 within = lessThanEqual(abs(vertex_position), part_inner.xyz + 1e-4);
    return normalize(vertex_normal / mix(vec3(1.0), part_ratio.xyz, within));
}

vec4 stretched_edges(vec3 position) {
    // These are the directions in which content/modelling/facets.py measures.
    vec3 normal = vertex_normal, at = vertex_position;
    vec3 right = abs(normal.y) > 0.95 ? vec3(1.0, 0.0, 0.0) : normalize(vec3(normal.z, 0.0, -normal.x));
    vec3 up = cross(normal, right);
    return vec4(
        distance(stretched(at - right * vertex_edges.x), position),
        distance(stretched(at + right * vertex_edges.y), position),
        distance(stretched(at - up * vertex_edges.z), position),
        distance(stretched(at + up * vertex_edges.w), position));
}

bool has_tint(int tint) { return int(vertex_colour.a * 255.0 + 0.5) == tint; }

vec4 coated_colour() {
    vec3 root = sqrt(part_coat.rgb), own = vertex_colour.rgb;
    if (has_tint(TINT_PAINT)) return vec4(own * root, 0.0);
    return has_tint(TINT_TRIM) ? vec4(mix(own, root, part_coat.a), 0.0) : vertex_colour;
}

vec4 coated_finish() { return has_tint(TINT_PAINT) ? vec4(part_finish.xy, vertex_finish.zw) : vertex_finish; }

int part_grain() { return has_tint(TINT_PAINT) ? int(part_finish.w) : GRAIN_SMOOTH; }

// Where a point is in the stock that its part was cut from: x runs along the longest side.
vec3 in_stock(vec3 position) {
    if (part_glow.w > 0.0) return position + part_glow.xyz;
    vec3 size = part_inner.xyz * part_ratio.xyz * vec3(1.0, 1.01, 0.99);
    vec3 at = size.x > max(size.y, size.z) ? position : size.y > size.z ? position.yzx : position.zxy;
    return at + (fract(part_inner.w * vec3(0.618, 0.755, 0.57) + 0.1) - 0.5) * vec3(9.0, 0.3, 0.3);
}
