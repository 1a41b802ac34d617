// Finishes `frame`'s daylight for a seat that is within air, or under rings, from the same tables
// and maps as the sky is drawn with.
#include "sky/aerial.glsl"

layout(local_size_x = 1) in;
layout(location = 0) uniform int at_once;

const int TAPS = 16;
const float EASING = 0.5;  // seconds; so that ringlets or broken cloud cannot make the sun flicker
const float STARS_LOST = 5.0;  // e-folds of their light to each unit of the sky's luminance
const vec3 OVERCAST = vec3(0.085, 0.09, 0.1);  // the radiance of a cloud's underside, in suns

void main() {
    vec3 up = -globe.direction, dome = vec3(0.0), sunward = bearing(globe.sun);
    for (int i = 0; i < TAPS; i++) {
        float aside = sqrt((i + 0.5) / TAPS), turn = GOLDEN_ANGLE * i;
        vec3 level = sunward * cos(turn) + cross(up, sunward) * sin(turn);
        dome += follow(normalize(up * sqrt(1.0 - aside * aside) + level * aside), 1e-4).glow / TAPS;
    }
    float sun = dot(up, globe.sun), cover = globe.inside * cloud_towards_sun(up, globe.altitude, 0.0001);
    float share = 1.0 - 0.97 * smoothstep(0.0, 0.9, cover);
    if (globe.rings.y > 0.0) share *= past_own_rings(on_globe(vec3(0.0)), 0.0);
    if (at_once == 0 && shades[0].count + 1u == frame.count && !isnan(shades[0].share)) {
        share = mix(share, shades[0].share, exp(-frame.elapsed / EASING));
    }
    shades[0] = Shade(share, frame.count);

    dome *= globe.suns * shade_in_air(up, 0.01);
    float starry = exp(-STARS_LOST * max(luminance(dome) - 0.12, 0.0));
    dome = mix(dome, globe.suns * OVERCAST * smoothstep(-0.1, 0.6, sun), 0.8 * globe.inside * (1.0 - share));
    vec3 direct = frame.sun_light * mix(vec3(1.0), through(depth_beyond(frame.sun_direction)), globe.inside) * share;
    // From low down, the ground in view has the light that the seat has.
    float low = globe.inside * above(globe.altitude, globe.scale_height);
    vec3 ground = globe.below * (direct * max(sun, 0.0) / PI + dome);
    vec3 planet = mix(frame.planet_light, ground, low);
    lits[0].sun_light = direct;
    lits[0].planet_light = planet;
    lits[0].dome_light = dome;
    lits[0].in_air = globe.inside;
    lits[0].starry = starry;
}
