// A world in miniature, with its air and its rings, traced behind a quad that faces the eye.
#ifdef VERTEX_STAGE
#define PASSED flat out
#else
#define PASSED flat in
#endif

PASSED mat3 globe_from_seat;  // to its own axes, in radii
PASSED vec3 globe_eye;        // in those
PASSED vec3 seat_eye;

const float AIR = 1.09;  // radii to which its glow reaches

#ifdef VERTEX_STAGE
// Returns this corner, in the seat's space.
vec3 place_globe(Hologram quad, vec3 eye) {
    float radius = length(quad.up), reach = radius * max(quad.form.z, AIR) * 1.05;
    globe_from_seat = transpose(mat3(quad.right, quad.up, cross(quad.right, quad.up) / radius)) / square(radius);
    globe_eye = globe_from_seat * (eye - quad.centre);
    seat_eye = eye;
    vec3 ahead = quad.centre - eye, right = normalize(cross(ahead, vec3(1e-4, 1.0, 0.0)));
    reach *= inversesqrt(max(1.0 - reach * reach / dot(ahead, ahead), 0.05));
    return quad.centre + reach * mat2x3(right, normalize(cross(right, ahead))) * quad_corner();
}
#else
// Each body's map is under the last. Across its alpha is how dense its rings are.
layout(binding = UNIT_OWN + 1) uniform sampler2D globe_maps;

const vec3 KEY_LIGHT = vec3(-0.55, 0.45, 0.7);

vec4 globe_map(float body, vec2 uv, float texels) {
    vec2 size = vec2(textureSize(globe_maps, 0));
    float level = clamp(log2(texels * size.x), 0.0, 5.0), rows = 0.5 * size.x;
    float inset = 0.5 * exp2(ceil(level)) / rows;
    return textureLod(globe_maps, vec2(uv.x, (body + clamp(uv.y, inset, 1.0 - inset)) * rows / size.y), level);
}

// Its lines of latitude and longitude, 30 degrees apart.
float graticule(vec3 normal, vec2 uv, float pixel) {
    vec2 away = abs(fract(uv * vec2(12.0, 6.0) + 0.5) - 0.5) * PI / 6.0 * vec2(length(normal.xz), 1.0);
    return saturate(1.0 - min(away.x, away.y) / pixel);
}

// Linear light, multiplied by its opacity. `form` is as `Figure.GLOBE` says; `pixel` is in radii.
vec4 trace_globe(vec3 ray, vec4 form, vec3 tint, float pixel) {
    vec3 key = normalize(globe_from_seat * KEY_LIGHT);
    vec3 closest = globe_eye - ray * dot(globe_eye, ray);
    float miss = length(closest), facing = sqrt(saturate(1.0 - miss * miss));
    vec3 normal = normalize(closest - ray * facing);
    vec2 uv = vec2(0.5 + atan(normal.x, normal.z) / (2.0 * PI), acos(clamp(normal.y, -1.0, 1.0)) / PI);
    float lit = mix(0.1 + 0.95 * smoothstep(-0.3, 1.0, dot(normal, key)), 0.6 + 0.7 * facing, form.w);
    float rim = square(square(1.0 - facing)), spread = pixel / max(facing, 0.25);

    vec3 ground = tint * (0.015 + 0.3 * graticule(normal, uv, spread));
    if (form.x >= 0.0) ground = globe_map(form.x, uv, spread / (2.0 * PI)).rgb * lit;
    float cover = saturate((1.0 - miss) / pixel + 0.5);
    vec3 glow = tint * (0.25 + 0.75 * saturate(lit));
    vec4 seen = mix(vec4(glow, 1.0) * 0.6 * square(saturate((AIR - miss) / (AIR - 1.0))), vec4(mix(ground, glow, 0.7 * rim), 1.0), cover);
    if (form.z == 0.0) return seen;

    float along = -globe_eye.y / ray.y;
    vec3 at = globe_eye + ray * along;
    float across = (length(at) - form.y) / (form.z - form.y), blur = pixel / max(abs(ray.y), 0.1) / (form.z - form.y);
    float dense = saturate(min(across, 1.0 - across) / blur + 0.5) * step(0.0, along);
    dense *= form.x < 0.0 ? 0.3 : globe_map(form.x, vec2(clamp(across, 0.02, 0.98), 0.5), 0.5 * blur).a;
    float shadow = dot(at, key) < 0.0 ? smoothstep(0.95, 1.05, length(cross(at, key))) : 1.0;
    vec3 ice = form.x < 0.0 ? tint : vec3(0.62, 0.54, 0.42) * (0.12 + 0.88 * shadow);
    vec4 rings = vec4(ice, 1.0) * dense;
    return dot(at, ray) < 0.0 ? rings + seen * (1.0 - rings.a) : seen + rings * (1.0 - seen.a);
}
#endif
