// Lays a length of a tyre's track on the ground.
#include "common/maths.glsl"
#include "common/view.glsl"
#include "tracks/varyings.glsl"

const float FARTHEST = 140.0;
const vec2 CLEARANCE = vec2(0.05, 0.004);  // metres, and more for each metre from the eye

void main() {
    int view = choose_view(), index = quad_index();
    vec2 corner = quad_corner();
    Track track = tracks[index];
    int end = int(corner.y > 0.0);
    vec3 side = rotate(yard.turn, track.sides[end].xyz), eye = eye_position(view);
    vec3 ahead = normalize(rotate(yard.turn, track.ends[1].xyz - track.ends[0].xyz) + 1e-7);
    vec3 world = frame.local_origin + yard.position + rotate(yard.turn, track.ends[end].xyz);
    world += BERM * corner.x * side;
    vec3 up = rotate(yard.turn, vec3(0.0, 1.0, 0.0));

    // It slides towards the eye, which moves no pixel, until it is clear of the ground as drawn.
    float away = distance(world, eye), above = abs(dot(eye - world, normalize(cross(side, ahead))));
    float slid = min((CLEARANCE.x + CLEARANCE.y * away) / (above + 1e-3), min(0.3, 0.03 + 0.6 / away));
    gl_Position = frame.clip_from_world[view] * vec4(mix(world, eye, slid), 1.0);

    float age = yard.now - track.ends[end].w;
    float spent = float((yard.written - 1 - index) % MOST_TRACKS) / float(MOST_TRACKS);
    float left = 1.0 - smoothstep(0.5, 1.0, max(max(age / LASTING, spent), away / FARTHEST));
    float height = dot(frame.sun_direction, up);
    vec2 slant = frame.sun_direction * mat2x3(normalize(side), ahead) / (0.45 + abs(height));
    print.at = vec3(BERM * corner.x, track.sides[end].w / (2.0 * length(side)), age);
    print.marks = left * track.marks[end];
    print.sun = slant * smoothstep(0.0, 0.08, height) * saturate(0.1 * peak(frame.sun_light));
}
