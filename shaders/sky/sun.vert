// A quad round the Sun, infinitely far away. It is fixed to the sky, so both eyes see the same.
#include "common/view.glsl"

out vec2 offset;  // from the Sun, as tangents
out vec3 ray;
flat out float pixel;

void main() {
    int view = choose_view();
    vec3 aside = normalize(cross(frame.sun_direction, vec3(0.36, 0.48, 0.8)) + 1e-6);
    offset = GLARE * quad_corner();
    ray = frame.sun_direction + aside * offset.x + cross(frame.sun_direction, aside) * offset.y;
    pixel = pixel_angle(view);
    gl_Position = frame.clip_from_world[view] * vec4(ray, 0.0);
}
