// A warp's bow wave: a faint, still ring of light round where the ship is going.
#include "common/maths.glsl"
#include "common/view.glsl"
#include "rush/glow.glsl"

const float WIDEST = 0.95;  // radians
const vec3 INNER = vec3(0.05, 0.3, 0.75), OUTER = vec3(0.17, 0.07, 0.42);

void main() {
    int view = choose_view();
    vec2 knot = (vec2(quad_index() % AROUND, quad_index() / AROUND) + 0.5 + 0.5 * quad_corner()) / vec2(AROUND, ALONG);
    vec3 pole = rotate(frame.world_from_stars, vec3(0.36, 0.48, 0.8)), aside = normalize(cross(rush.axis, pole) + 1e-6);
    float turn = 2.0 * PI * fract(knot.x), angle = WIDEST * knot.y;
    vec3 toward = rush.axis * cos(angle) + (aside * cos(turn) + cross(rush.axis, aside) * sin(turn)) * sin(angle);
    gl_Position = frame.clip_from_world[view] * vec4(toward, 0.0);
    float slowly = frame.clock * PI / 15.0, folds = sin(5.0 * turn + slowly) * sin(3.0 * turn - 2.0 * slowly);
    float ring = smoothstep(0.08, 0.4, knot.y) * square(1.0 - smoothstep(0.25, 1.0, knot.y)) * (1.0 + 0.3 * folds);
    glow.light = mix(INNER, OUTER, smoothstep(0.25, 0.7, knot.y)) * ring * square(rush.warp) * frame.starry;
    glow.across = vec2(0.0);
}
