// Covers one zone of the sky with bands of quads round its middle. A software rasteriser runs both
// sides of a branch, so this spares each pixel the cost of what it does not show.
#include "common/view.glsl"
#include "sky/sightline.glsl"

#if ZONE == ZONE_SPACE
layout(location = 0) uniform int has_globe;
#endif

flat out int view;
flat out vec3 empty;

void main() {
    view = choose_view();
    empty = empty_sky();
    vec2 knot = vec2(quad_index() % FAN, quad_index() / FAN) + 0.5 + 0.5 * quad_corner();
    float pixel = pixel_angle(view);
    vec3 axis = globe.direction;
#if ZONE == ZONE_SPACE
    bool hidden = has_globe != 0 && globe.opacity == 1.0;
    axis = hidden ? axis : vec3(0.0, 1.0, 0.0);
    float angle = mix(hidden ? max(globe.limb - 2.0 * pixel, 0.0) : 0.0, PI, 0.5 * knot.y);
#elif ZONE == ZONE_SUN
    axis = frame.sun_direction;
    float angle = knot.y * min(1.6 * frame.sun_radius + 2.0 * pixel, 0.75 * PI);
#elif ZONE == ZONE_GROUND
    float angle = knot.y * ground_rim(pixel);
#elif ZONE == ZONE_AIR
    float angle = mix(ground_rim(pixel), air_rim(pixel), 0.5 * knot.y);
#else
    // From close by, rings may fill the half of the sky that is on their side of the seat.
    float sine = globe.rings.y * globe.sine;
    if (sine > 0.9) axis = unrotate(globe.body_from_world, vec3(0.0, globe.over_rings.y > 0.0 ? -1.0 : 1.0, 0.0));
    float angle = 0.5 * knot.y * (sine > 0.9 ? 0.5 * PI : 1.01 * asin(sine) + pixel);
#endif
    gl_Position = frame.clip_from_world[view] * vec4(round_axis(axis, angle, knot.x, FAN), 0.0);
}
