// The light of lamps on the ground and on what grows there.
#include "light/lamps.glsl"

#if DETAIL == 0
// Lamps would cost a third of the ground's time, so they are left out by day and far off.
vec3 lamps_by_night(vec3 world, vec3 normal) {
    const float FARTHEST = 400.0;
    float share = (1.0 - smoothstep(10.0, 30.0, peak(frame.sun_light))) * saturate(4.0 - 4.0 * length(world) / FARTHEST);
    Walk walk = lamps_near(world);
    if (share == 0.0) walk.lamp = MOST_LAMPS;
    return share * lamplight(world, normal, walk);
}
#else
vec3 lamps_by_night(vec3 world, vec3 normal) { return lamplight(world, normal); }
#endif
