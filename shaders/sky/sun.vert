// A quad round the Sun, infinitely far away. It is fixed to the sky, so both eyes see the same.
#include "common/view.glsl"

out vec3 ray;
flat out float pixel;

void main() {
    int view = choose_view();
    vec3 aside = normalize(cross(frame.sun_direction, vec3(0.36, 0.48, 0.8)) + 1e-6);
    pixel = pixel_angle(view);
    vec2 offset = (frame.sun_radius + 2.0 * pixel) * quad_corner();
    ray = frame.sun_direction + aside * offset.x + cross(frame.sun_direction, aside) * offset.y;
    gl_Position = frame.clip_from_world[view] * vec4(ray, 0.0);
}
