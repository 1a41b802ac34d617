// The sky is two fans that share a rim: one over the planet and its air, and one over the rest.
// A software rasteriser runs both sides of a branch, so this spares space the cost of the planet.
#include "common/view.glsl"
#include "common/maths.glsl"

flat out int view;

void main() {
    view = choose_view();
    int corner = gl_VertexID % 3;
    float turn = 2.0 * PI / FAN * float((gl_VertexID / 3 + corner) % FAN);
    float air = asin(min(frame.planet_sine * (1.0 + 16.0 * SCALE_HEIGHT), 1.0));
    float rim = min(air * 1.003 + 12.0 * pixel_angle(view), 0.5 * PI);

    vec3 down = frame.planet_direction;
    vec3 aside = normalize(
        abs(down.y) > 0.5 ? vec3(0.0, down.z, -down.y) : vec3(down.z, 0.0, -down.x));
    vec3 outward = aside * cos(turn) + cross(down, aside) * sin(turn);
    vec3 toward = corner == 2 ? down * FACING : down * cos(rim) + outward * sin(rim);
    gl_Position = frame.clip_from_world[view] * vec4(toward, 0.0);
}
