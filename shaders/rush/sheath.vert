// The shock of an entry: bells of glowing air that stand ahead of the ship and trail far behind it.
#include "common/maths.glsl"
#include "common/view.glsl"
#include "rush/sheath.glsl"

const float NOSE = 1.15, LENGTH = 7.0, GIRTH = 0.8;  // in the ship's radii
const vec3 SHOCK = vec3(24.0, 7.0, 7.0), FLAME = vec3(36.0, 10.0, 1.4), WAKE = vec3(14.0, 2.2, 1.2);
const float FLOW = 0.03;  // tiles a second, of which `frame.clock` runs for a whole number

void main() {
    int view = choose_view(), quad = quad_index() % (AROUND * ALONG), which = quad_index() / (AROUND * ALONG);
    vec2 knot = (vec2(quad % AROUND, quad / AROUND) + 0.5 + 0.5 * quad_corner()) / vec2(AROUND, ALONG);
    vec3 pole = rotate(frame.world_from_stars, vec3(0.36, 0.48, 0.8)), aside = normalize(cross(rush.axis, pole) + 1e-6);
    float turn = 2.0 * PI * fract(knot.x), out_by = knot.y * (0.3 + 0.7 * knot.y), size = rush.radius * (1.0 + 0.17 * which);
    vec3 outward = aside * cos(turn) + cross(rush.axis, aside) * sin(turn);
    float girth = 2.4 * GIRTH * out_by / (1.0 + 0.5 * out_by), back = LENGTH * out_by * out_by;
    vec3 world = rush.ship + size * (rush.axis * (NOSE - back) + outward * girth);
    gl_Position = frame.clip_from_world[view] * vec4(world, 1.0);

    // A thin sheet is brightest edge on, which leaves the view ahead fairly clear.
    vec3 normal = normalize(rush.axis * 2.4 * GIRTH / square(1.0 + 0.5 * out_by) + outward * 2.0 * LENGTH * out_by);
    float edge_on = 0.3 / (abs(dot(normal, normalize(world))) + 0.15);
    vec3 colour = mix(mix(SHOCK, FLAME, smoothstep(0.05, 0.2, out_by)), WAKE, smoothstep(0.2, 0.7, out_by + 0.12 * which));
    colour = mix(WAKE, colour, smoothstep(0.1, 0.8, rush.heat));
    float share = (DETAIL > 0 ? 0.9 : 2.0) * square(1.0 - knot.y) * (0.04 + 0.96 * smoothstep(0.04, 0.22, out_by));
    sheath.light = colour * rush.heat * share * edge_on * smoothstep(0.6, 2.0, length(world));
    sheath.place = vec2(knot.x + 0.31 * which, 0.3 * knot.y - fract(FLOW * frame.clock) + 0.4 * which);
    sheath.torn = 0.5 + 0.5 * smoothstep(0.02, 0.3, knot.y);
}
