// A star is a small quad, infinitely far away, that fades out in the planet's air.
#include "common/pinpoint.glsl"
#include "common/view.glsl"
#include "sky/air.glsl"
#include "sky/night.glsl"

out vec2 offset;  // from its middle, in widths of its image
flat out vec3 colour;

const float RANGE = 0.30;  // decades of light to a magnitude; truly 0.4, which a display lacks

void main() {
    int view = choose_view();
    Star star = stars[quad_index()];
    vec3 toward = rotate(frame.world_from_stars, star.direction);

    float below = dot(toward, frame.planet_direction);
    float height = (below > 0.0 ? sqrt(1.0 - below * below) : 1.0) / frame.planet_sine - 1.0;
    vec3 clear = height > 0.0 ? exp(-6.0 * air_depth(height, 0.0)) : vec3(0.0);
    float glare = 1.0 - smoothstep(0.03, 0.5, distance(toward, frame.sun_direction));
    clear *= 1.0 - glare * frame.sun_light.r / max(frame.sunshine, frame.sun_light.r);

    // The brightest look larger. The faintest would only be noise on a coarse display.
    float pixel = pixel_angle(view);
    float width = max(NARROWEST, 0.00035 / pixel) * (1.0 + 0.14 * max(2.5 - star.magnitude, 0.0));
    float coarse = min(1.0, 0.0016 / pixel);
    float light = look.sky_stars * night_gain() * pow(10.0, RANGE * (1.0 - star.magnitude)) * coarse;
    colour = mix(vec3(1.0), star.tint, look.sky_star_colour) * light * clear;

    offset = REACH * quad_corner();
    vec4 clip = frame.clip_from_world[view] * vec4(toward, 0.0);
    gl_Position = vec4(clip.xy + clip.w * offset * width * 2.0 / frame.scene_size, 0.0, clip.w);
    if (height <= 0.0) gl_Position = vec4(0.0, 0.0, 0.0, -1.0);
}
