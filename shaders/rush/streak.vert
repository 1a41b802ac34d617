// A warp's streaks. Each has a place among the stars, from which it slides a little way astern as
// it comes and goes; so they are infinitely far off, and a change of course sweeps nothing.
#include "common/maths.glsl"
#include "common/view.glsl"
#include "rush/glow.glsl"

const float LIFE = 6.0;     // seconds, of which `frame.clock` runs for a whole number
const float SLIDE = 0.22;   // radians in a life, abeam: two degrees a second
const float LONGEST = 0.16; // half its length
const vec3 AHEAD = vec3(2.4, 4.8, 10.0), ASTERN = vec3(3.2, 1.2, 0.7);

void main() {
    int view = choose_view();
    vec4 lot = fract(float(quad_index() + 1) * vec4(0.8566749, 0.7338919, 0.6287067, 0.5385973));
    lot.zw = fract(lot.zw * lot.xy * 91.7);
    float age = fract(frame.clock / LIFE + lot.z), high = 2.0 * lot.x - 1.0, turn = 2.0 * PI * lot.y;
    vec3 home = rotate(frame.world_from_stars, vec3(sqrt(1.0 - high * high) * vec2(cos(turn), sin(turn)), high));
    float ahead = dot(home, rush.axis), abeam = sqrt(saturate(1.0 - ahead * ahead));
    vec3 astern = (home * ahead - rush.axis) / max(abeam, 1e-3);

    glow.across = quad_corner();
    float pixel = pixel_angle(view), width = max(1.6 * pixel, 0.0016);
    float along = abeam * rush.warp * (SLIDE * (age - 0.5) + LONGEST * (0.4 + lot.w) * glow.across.x);
    vec3 toward = home + astern * along + cross(home, astern) * width * glow.across.y;
    gl_Position = frame.clip_from_world[view] * vec4(toward, 0.0);
    // Few show at the edge of sight, where a flow would feel like falling, or over what lies ahead.
    float shown = smoothstep(0.08, 0.3, abeam) * (0.3 + 0.7 * ahead * ahead) * square(sin(PI * age));
    shown *= (0.25 + 0.75 * square(lot.w)) * sqrt(0.0016 / width) * rush.warp * frame.starry;
    glow.light = mix(ASTERN, AHEAD, smoothstep(-0.7, 0.2, ahead)) * shown;
}
