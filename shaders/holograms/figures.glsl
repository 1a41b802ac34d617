// The signed distance to each figure, in degrees, negative inside. See `Figure` for the forms.

float outlined(float inside, float stroke) {
    return stroke > 0.0 ? abs(inside + 0.5 * stroke) - 0.5 * stroke : inside;
}

float to_box(vec2 spot, vec2 half_size, vec4 form) {
    vec2 beyond = abs(spot) - half_size + form.y;
    float edge = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - form.y;
    if (form.z == 0.0) return outlined(edge, form.x);
    // Only the corners are left, each arm as long as the shorter side allows.
    vec2 from_corner = half_size - abs(spot);
    float arm = (1.0 - form.z) * min(half_size.x, half_size.y);
    return max(outlined(edge, form.x), max(from_corner.x, from_corner.y) - arm);
}

float to_arc(vec2 spot, float radius, vec4 form) {
    float reach = length(spot), ring = abs(reach - radius) - 0.5 * form.x;
    if (ring > 1.0 || reach < 1e-4) return ring;
    float turn = atan(spot.x, spot.y), half_span = 0.5 * (form.z - form.y);
    if (half_span < PI - 1e-3) {
        float off_middle = abs(mod(turn - form.y - half_span + PI, 2.0 * PI) - PI);
        ring = max(ring, (off_middle - half_span) * reach);
    }
    if (form.w > 0.0) {
        float pitch = 2.0 * PI / form.w;
        ring = max(ring, (abs(mod(turn, pitch) - 0.5 * pitch) - 0.36 * pitch) * reach);
    }
    return ring;
}

float to_arrow(vec2 spot, vec2 half_size, vec4 form) {
    vec2 slope = normalize(vec2(2.0 * half_size.y, 0.8 * half_size.x));
    float side = dot(vec2(abs(spot.x), spot.y - half_size.y), slope);
    return outlined(max(side, -spot.y - half_size.y), form.x);
}
