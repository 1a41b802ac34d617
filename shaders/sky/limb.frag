// The air beyond the horizon: a limb from orbit, and the whole sky from the ground.
#include "sky/eclipse.glsl"
#include "sky/filter.glsl"
#include "sky/sightline.glsl"

flat in int view;

void main() {
    Sightline line = follow(pixel_ray(view), pixel_angle(view));
    lay_over(globe.suns * line.glow * shade_in_air(line.up, 0.01), exp(-line.seen), globe.opacity);
}
