// A star is a small quad, infinitely far away, that fades out in a world's air.
#include "common/view.glsl"
#include "sky/air.glsl"
#include "sky/starlight.glsl"

out vec2 offset;  // from its middle, in widths of its image
flat out vec3 colour;

void main() {
    int view = choose_view();
    Star star = stars[quad_index()];
    vec3 toward = rotate(frame.world_from_stars, star.direction);

    // The air dims it again when it is drawn, but from outside that is too little for so bright a star.
    bool behind = globe.opacity > 0.0 && dot(toward, globe.direction) > cos(globe.limb);
    vec3 clear = globe.opacity > 0.0 ? exp(-2.0 * (1.0 - globe.inside) * depth_beyond(toward)) : vec3(1.0);
    float glare = 1.0 - smoothstep(0.03, 0.5, distance(toward, frame.sun_direction));
    clear *= frame.starry * (1.0 - glare * frame.sun_light.r / max(frame.sunshine, frame.sun_light.r));

    float pixel = pixel_angle(view), width = star_width(star.magnitude, pixel);
    colour = mix(vec3(1.0), star.tint, look.sky_star_colour) * star_light(star.magnitude, pixel) * clear;
    offset = REACH * quad_corner();
    vec4 clip = frame.clip_from_world[view] * vec4(toward, 0.0);
    gl_Position = vec4(clip.xy + clip.w * offset * width * 2.0 / frame.scene_size, 0.0, clip.w);
    if (behind) gl_Position = vec4(0.0, 0.0, 0.0, -1.0);
}
