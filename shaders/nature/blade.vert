// Raises a corner of one blade of a tuft, in one view.
#include "common/view.glsl"
#include "nature/dice.glsl"
#include "nature/wind.glsl"
#include "shadow/sunlit.glsl"

centroid out vec3 light;

const float TALL = 0.3, SPLAY = 0.09;  // metres
const float STOUT = DETAIL == 0 ? 4.4 : 1.9;
const float FLOWERING = 0.025, DRY = 0.05;  // shares of tufts, and of blades
// Sparse blades have no shade at their feet.
const vec3 FOOT = DETAIL == 0 ? vec3(0.95) : vec3(0.42, 0.52, 0.5), TIP = vec3(1.85, 1.65, 1.2);
const vec3 STRAW = vec3(1.7, 1.2, 1.4);
const vec3 PETALS[2] = vec3[2](vec3(6.5), vec3(7.0, 5.0, 0.3));  // times the ground's luminance

// Each is across the blade, from -1 to 1, and then up it.
#if CORNERS == 3
const vec2 SHAPE[3] = vec2[3](vec2(-1, 0), vec2(1, 0), vec2(0, 1));
#else
const vec2 SHAPE[9] = vec2[9](
    vec2(-1, 0), vec2(1, 0), vec2(0.8, 0.55), vec2(-1, 0), vec2(0.8, 0.55), vec2(-0.8, 0.55),
    vec2(-0.8, 0.55), vec2(0.8, 0.55), vec2(0, 1));
#endif

void main() {
    int view = choose_view(), blade = gl_VertexID / CORNERS % BLADES, corner = gl_VertexID % CORNERS;
    Tuft tuft = tufts[gl_VertexID / (CORNERS * BLADES)];
    vec4 dice = dice_of(uvec4(tuft.seed, blade, 1, 2));
    vec2 shape = SHAPE[corner];
    float away = length(tuft.root), angle = GOLDEN_ANGLE * blade + dice.x + float(tuft.seed & 63u);

    vec3 up = -frame.planet_direction, east = square_to(up);
    vec3 outward = east * cos(angle) + cross(up, east) * sin(angle), across = cross(up, outward);
    float wide = STOUT * tuft.width, tall = TALL * tuft.size * mix(0.55, 1.15, dice.y);
    vec3 lean = outward * mix(0.1, 0.8, dice.z) + east * (0.15 + 0.25 * tuft.gust + 0.05 * beat(0.9, 40.0 * dice.w));
    vec3 foot = tuft.root + (outward * dice.w + across * (dice.y - 0.5)) * (SPLAY + 4.0 * wide) - 0.01 * up;
    vec3 world = foot + tall * shape.y * (up + shape.y * (lean - 0.3 * up * dot(lean, lean)));
    vec3 facing = normalize(across + outward * (2.0 * dice.x - 1.0));

    // A far blade has just the ground's light, so no edge shows and nothing shimmers.
    float apart = (1.0 - smoothstep(0.1, 0.9, away / REACH)) * saturate(1.5 * tuft.size);
    vec3 tone = mix(FOOT, TIP, shape.y) * mix(0.8, 1.2, dice.w) * (dice.x < DRY ? STRAW : vec3(1.0));
    float level = saturate(dot(tuft.normal, frame.sun_direction));
    float upright = abs(dot(cross(facing, up), frame.sun_direction));
    float lit = mix(level, max(level, 0.55 * upright) * (0.85 + 0.4 * upright), apart * shape.y);
    light = tuft.shaded + tuft.sunned * lit * (DETAIL > 0 ? sunlit(world, tuft.normal) : 1.0);

    // The last triangle of a flower's first blade is its head.
    if (blade == 0 && corner >= CORNERS - 3 && float(tuft.seed & 0xffffu) < 65536.0 * FLOWERING) {
        float turn = 2.0 * PI / 3.0 * corner;
        world = foot + 0.8 * tall * (up + 0.5 * lean);
        world += (across * cos(turn) + (0.8 * outward + 0.6 * up) * sin(turn)) * 0.022 * apart;
        light = luminance(light) * PETALS[tuft.seed & 1u];
    } else {
        world += facing * shape.x * wide * saturate(2.0 * tuft.size);
        light *= mix(vec3(1.0), tone, apart);
    }
    gl_Position = frame.clip_from_world[view] * vec4(world, 1.0);
}
