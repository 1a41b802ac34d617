// Places a highlight just before its part, or a ghost where it would be.
#include "common/view.glsl"
#include "parts/mark.glsl"
#include "parts/shaping.glsl"

const float PITCH = DETAIL > 0 ? 0.03 : 0.05;  // radians, give or take a doubling

void main() {
    int view = choose_view();
    vec3 position = stretched(vertex_position), world = part_world(position);
    gl_Position = frame.clip_from_world[view] * vec4(world, 1.0);
    marked.mark = int(part_place.w);
    marked.showing = int(part_ratio.w);
    // Depth is the reciprocal of distance, so this brings it nearer by a share of that.
    gl_Position.z = marked.showing == SHOWING_THROUGH ? 0.99 * gl_Position.w : 1.002 * gl_Position.z;

    marked.position = position;
    marked.normal = stretched_normal();
    marked.edges = stretched_edges(position);
    vec3 normal = rotate(part_orientation, marked.normal);
    vec3 key = normalize(mat3(frame.world_from_seat) * vec3(-0.45, 0.8, 0.4));
    marked.turned = vec2(dot(normal, normalize(eye_position(view) - world)), dot(normal, key));
    // From the middle of the head, so that both eyes see one pattern.
    float away = distance(part_place.xyz, 0.5 * (eye_position(0) + eye_position(frame.views - 1)));
    marked.pitch = 0.025 * exp2(round(log2(max(PITCH * away, 0.025) / 0.025)));
}
