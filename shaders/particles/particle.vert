// A particle is one quad, which faces the eye's place and is drawn out along its stretch.
#include "common/view.glsl"
#include "light/lamps.glsl"
#include "light/surroundings.glsl"
#include "particles/pool.glsl"
#include "particles/varyings.glsl"
#include "shadow/sunlit.glsl"
#include "sprites/facing.glsl"

const float SHADED_SIDE = 0.35;  // of a cloud's sunlight, on the side that its own puffs shade
const float SKY = 0.25;          // of the stars' light that reaches into it
const float MOST_LAMPLIGHT = 60.0;   // a cloud shades itself from a crowd of lamps too

void light(Particle one, vec3 facing) {
    float outward = dot(one.offset, frame.sun_direction) / (length(one.offset) + 0.5 * one.size);
    float open = mix(SHADED_SIDE, 1.0, smoothstep(-0.7, 0.4, outward));
    speck.sunlight = frame.sun_light / PI * open * sunlit(speck.position, vec3(0.0));
    vec3 lean = normalize(facing + 0.9 * frame.planet_direction + 1e-6);
    speck.ambient = 0.6 * (surrounding_glow(lean) - frame.sky_light) + SKY * frame.sky_light;
    vec3 lamplit = lamplight(speck.position, vec3(0.0));
    speck.ambient += 0.5 / PI * lamplit / (1.0 + peak(lamplit) / MOST_LAMPLIGHT);
}

void main() {
    int view = choose_view();
    Particle one = particles[row_of(turn.side, lists[ORDER + quad_index()])];
    int form = layers[one.layer].form;
    bool is_cloud = form == FORM_FIRE || form == FORM_SMOKE;
    vec3 head = position_of(one), stretch = stretch_of(one), centre = head + 0.5 * stretch;
    vec3 to_eye = eye_position(view) - centre;
    float away = length(to_eye) + 1e-6, actual = radius_of(one, length(centre)) + 1e-6;
    vec3 facing = form == FORM_RING ? one.axis : to_eye / away;
    vec3 side = side_of(stretch, facing, actual, one.seed), onward = cross(facing, side);

    float radius = max(actual, THINNEST * pixel_angle(view) * away), thinned = actual / radius;
    speck.at = quad_corner();
    speck.position = centre + radius * side * speck.at.x + (radius * onward + 0.5 * stretch) * speck.at.y;

    float opacity = layers[one.layer].opacity * strength_of(one);
    opacity *= form == FORM_SPARK ? pow(thinned, 0.8) : form == FORM_CHIP ? square(thinned) : thinned;
    // A ring is hollow, so the seat may pass through it.
    if (form != FORM_RING) opacity *= unblinding(clearance(head, stretch), actual);
    // A trail is seen end on by whoever fired the missile, and must not fog the canopy.
    // Far off, it would be a scratch across the sky.
    if (is_cloud && layers[one.layer].smear > 0.0) {
        opacity *= smoothstep(4.0, 30.0, away / actual) * (1.0 - smoothstep(150.0, 600.0, away / one.size));
    }
    vec2 cooled = layers[one.layer].cooled;
    float age = mix(cooled.x, cooled.y, raised(spent(one), layers[one.layer].cooling));
    speck.state = vec4(age, one.seed, opacity, 1.0 + 0.5 * length(cross(stretch, facing)) / radius);
    speck.colour = mix(layers[one.layer].colour, layers[one.layer].faded, spent(one)) * tint_of(one);
    speck.sun = frame.sun_direction * mat3(side, onward, facing);
    speck.softness = min((form == FORM_RING ? 0.1 : is_cloud ? 0.9 : 0.35) * radius, 0.3 * away);
    speck.kind = ivec2(form, view);
    speck.sunlight = speck.ambient = vec3(0.0);
    if (is_cloud || form == FORM_CHIP) light(one, facing);
    gl_Position = frame.clip_from_world[view] * vec4(speck.position, 1.0);
    if (opacity < 0.004) gl_Position = vec4(0.0, 0.0, 0.0, -1.0);
}
