// A knot of the sea's web, which is centred under the seat and reaches the horizon.
#include "common/view.glsl"
#include "terrain/lamplit.glsl"
#include "nature/sea.glsl"
#include "nature/site.glsl"
#include "sky/aerial.glsl"

const float CLEARANCE = 0.0002;  // for each metre out, over the ground's own sea

void main() {
    int view = choose_view();
    float height = abs(site.seat.y - site.sea), near = 1.0 + 0.5 * height;
    float horizon = 1.3 * sqrt(2.0 * globe.radius * (height + 3.0));
    float out_to = near * (pow(1.0 + horizon / near, float(gl_VertexID / (FAN + 1)) / BANDS) - 1.0);
    float turn = 2.0 * PI / FAN * float(gl_VertexID % (FAN + 1) % FAN);
    vec2 at = site.seat.xz + out_to * vec2(cos(turn), sin(turn));
    vec2 outside = max(vec2(WEST, NORTH) - at, at - vec2(WEST + WIDE, NORTH + LONG));
    float rise = CLEARANCE * max(max(outside.x, outside.y), 0.0) - 0.5 * dot(at, at) / max(globe.radius, 1.0);
    vec3 world = world_from_map(vec3(at.x, site.sea + rise, at.y)), up = map_up();
    gl_Position = frame.clip_from_world[view] * vec4(world, 1.0);

    // Far waves show the faces that lean towards the eye, which mirror a higher sky.
    vec3 along = normalize(world - eye_position(view));
    along += up * (abs(dot(along, up)) - dot(along, up) + 0.12);
    Haze haze = haze_before(world);
    sea.world = world;
    sea.sun = sunlight_at(world);
    sea.sky = skylight_at(world, up);
#if DETAIL == 0
    sea.sky += lamps_by_night(world, up);
#endif
    sea.image = sky_along(normalize(along));
    sea.haze = haze.light;
    sea.clear = haze.clear;
    sea.view = view;
}
