// A quad round the Moon, infinitely far away, with its north towards the ecliptic's.
#include "common/view.glsl"
#include "sky/night.glsl"

out vec2 offset;  // from its middle, in its radii
out vec3 ray;
flat out vec3 sun;  // right, up and towards the eye
flat out float pixel;  // in its radii

const float RADIUS = 0.0085;  // radians: near twice the truth, which is how large people see it

void main() {
    int view = choose_view();
    vec3 toward = moon_direction();
    vec3 right = normalize(cross(toward, rotate(frame.world_from_stars, ECLIPTIC_POLE)) + 1e-9);
    mat3 axes = mat3(right, cross(right, toward), -toward);
    pixel = pixel_angle(view) / RADIUS;
    offset = (1.0 + pixel) * quad_corner();
    ray = axes * vec3(RADIUS * offset, -1.0);
    sun = frame.sun_direction * axes;
    gl_Position = frame.clip_from_world[view] * vec4(ray, 0.0);
}
