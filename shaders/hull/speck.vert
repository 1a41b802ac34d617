// A thing too small for its mesh: one soft spot with the light that six faces of it would send.
#include "common/pinpoint.glsl"
#include "common/view.glsl"
#include "light/surroundings.glsl"
#include "shadow/sunlit.glsl"

out vec2 offset;     // from its middle, in widths of its image
flat out vec4 spot;  // its light and its cover at the middle

const float WEATHERED = 0.66;  // what seams, grime and its own shadows leave of a hull's albedo

void main() {
    int view = choose_view();
    Speck speck = specks[quad_index()];
    vec3 to_eye = eye_position(view) - speck.place.xyz;
    float away = length(to_eye), radius = speck.glow.w * speck.place.w;
    vec3 seen_from = unrotate(speck.orientation, to_eye / away);
    // It is tested from its sunward side, clear of its own shadow.
    vec3 sunward = speck.place.xyz + 2.0 * radius * frame.sun_direction;
    vec3 sun = frame.sun_light * sunlit(sunward, frame.sun_direction) / PI;

    vec4 sum = vec4(0.0);
    for (int axis = 0; axis < 3; axis++) {
        int face = seen_from[axis] < 0.0 ? axis + 3 : axis;
        vec4 plain = aspects[speck.marks.w].plain[face];
        vec4 tinted = aspects[speck.marks.w].tinted[face];
        vec3 outward = vec3(equal(ivec3(axis), ivec3(0, 1, 2))) * sign(seen_from[axis]);
        vec3 normal = rotate(speck.orientation, outward);
        vec3 albedo = plain.rgb + tinted.x * speck.paint.rgb + tinted.y * speck.trim.rgb;
        vec3 falling = sun * saturate(dot(normal, frame.sun_direction)) + surrounding_glow(normal);
        vec3 light = WEATHERED * (1.0 - 0.96 * speck.paint.w) * albedo * falling;
        light += (tinted.z * speck.glow.rgb + tinted.w) * (1.0 - smoothstep(0.6, 0.9, speck.paint.w));
#if SAMPLES > 1
        light /= 1.0 + 0.5 * peak(light) * look.exposure_fixed;  // as resolve.frag dims a thin mesh
#endif
        sum += vec4(light, 1.0) * plain.a * abs(seen_from[axis]);
    }

    // Towards the edge of a view a thing covers more pixels, by the cube of its slant.
    vec4 clip = frame.clip_from_world[view] * vec4(speck.place.xyz, 1.0);
    float ahead = max(clip.w, 0.2 * away);
    float area = square(speck.place.w / (ahead * pixel_angle(view))) * away / ahead;
    float variance = square(NARROWEST) + sum.a * area / (2.0 * PI);
    spot = sum * area / (2.0 * PI * variance);
    offset = REACH * quad_corner();
    gl_Position = clip + vec4(clip.w * offset * sqrt(variance) * 2.0 / frame.scene_size, 0.0, 0.0);
}
