// Bounces a particle off the surfaces in the scene's depth. What no eye sees, it passes through.
#include "common/view.glsl"
#include "particles/pool.glsl"
#include "sprites/softness.glsl"

const float GRIP = 0.8;  // the share of its speed along a surface that it keeps

vec3 surface_at(int view, ivec2 pixel) {
    vec3 ray = view_ray(view, (vec2(pixel) + 0.5) / frame.scene_size);
    return eye_position(view) + ray * solid_ahead(pixel, view, 0);
}

// Towards whichever neighbour is nearer, so that an outline does not tilt the surface.
vec3 slope(int view, ivec2 pixel, ivec2 aside, vec3 point) {
    vec3 on = surface_at(view, pixel + aside) - point, back = point - surface_at(view, pixel - aside);
    return dot(on, on) < dot(back, back) ? on : back;
}

bool pixel_of(int view, vec3 position, out ivec2 pixel) {
    vec4 clip = frame.clip_from_world[view] * vec4(position, 1.0);
    vec2 at = (0.5 + 0.5 * clip.xy / max(clip.w, NEAR)) * frame.scene_size;
    pixel = ivec2(clamp(at, vec2(1.0), max(frame.scene_size - 2.0, 1.0)));
    return clip.w > NEAR && all(lessThan(abs(at - vec2(pixel)), vec2(1.0)));
}

// The surface is taken to move with the particle's anchor, as the hull that threw a spark does.
bool bounced(inout Particle one) {
    vec3 position = position_of(one);
    ivec2 pixel;
    int view = 0;
    if (!pixel_of(view, position, pixel)) {
        view = frame.views - 1;
        if (!pixel_of(view, position, pixel)) return false;
    }
    vec3 point = surface_at(view, pixel);
    vec3 across = slope(view, pixel, ivec2(1, 0), point), up = slope(view, pixel, ivec2(0, 1), point);
    vec3 normal = cross(normalize(across), normalize(up));
    normal /= length(normal) + 1e-9;
    float sunk = dot(point - position, normal), closing = -dot(one.velocity, normal);
    // Much farther in than one step goes, it is not in the surface but behind it.
    float skin = 1.5 * closing * frame.passed + 0.002 * length(position);
    bool is_near = distance(point, position) < 8.0 * skin && length(point) > CABIN;
    if (!(is_near && closing > 0.0 && sunk > 0.0 && sunk < skin)) return false;
    float bounce = layers[one.layer].bounce;
    one.velocity = GRIP * (one.velocity + closing * normal) + bounce * closing * normal;
    one.offset += (1.0 + bounce) * sunk * normal;
    return true;
}
