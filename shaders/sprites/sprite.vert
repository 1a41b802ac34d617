// A sprite is three quads: a ribbon along its stretch, and at each end a cap that faces the eye.
// End on, or with no stretch, the caps make a disc. It faces the eye's place, not its direction,
// so that turning the head changes nothing.
#include "common/view.glsl"
#include "common/maths.glsl"
#include "sprites/varyings.glsl"

const float THINNEST = 1.4;     // radius in pixels; anything thinner is dimmed instead
const float FAR_BOLT = 0.0046;  // a bolt's radius, in radians, is kept between these
const float NEAR_BOLT = 0.04;

// How near a streak comes to the seat.
float clearance(vec3 head, vec3 stretch) {
    return length(head + stretch * saturate(-dot(head, stretch) / (dot(stretch, stretch) + 1e-9)));
}

void main() {
    int view = choose_view(), quad = quad_index() % 3;
    Sprite row = sprites[quad_index() / 3];
    vec2 corner = quad_corner();
    int station = quad + int(corner.y > 0.0);  // cap, head, tail, cap
    bool at_tail = station >= 2, is_disc = row.shape == SHAPE_SHIELD || row.shape == SHAPE_RING;
    sprite.at = vec2(corner.x, station == 0 ? -1.0 : station == 3 ? 1.0 : 0.0);

    bool is_trail = row.shape == SHAPE_TRAIL;
    vec3 eye = eye_position(view), head = row.position + frame.local_origin;
    vec3 stretch = is_disc ? vec3(0.0) : row.stretch;
    vec3 centre = at_tail ? head + stretch : head;
    float away = distance(centre, eye) + 1e-6;
    vec3 facing = is_disc ? row.stretch : (eye - centre) / away;
    vec3 anyway = vec3(sin(40.0 * row.seed), 0.6, cos(40.0 * row.seed));
    vec3 to_head = is_disc ? row.stretch : normalize(eye - head + 1e-9);
    vec3 swept = cross(stretch, to_head);
    bool end_on = length(swept) <= 1e-3 * row.radius;
    vec3 side = normalize(end_on ? cross(anyway, to_head) + 1e-9 : swept);
    vec3 onward = cross(facing, side);

    float least = THINNEST * pixel_angle(view);
    float clear = clearance(head, stretch);
    // Large things fade as the seat nears them, so that none fills the view or blinds.
    float opacity = smoothstep(0.5, 3.0, clear / (row.radius + 1e-6));
    if (row.shape == SHAPE_BOLT) {
        least = max(1.7 * least, FAR_BOLT) * (1.0 - row.seed);
        least = max(least, THINNEST * pixel_angle(view));
        // One that is level with the seat is nearer in its middle than at either end.
        bool passing = dot(head, stretch) * dot(head + stretch, stretch) < 0.0;
        row.radius = min(row.radius, NEAR_BOLT * (passing ? clear : away));
    }
    if (is_trail) row.radius *= 0.07 + 0.93 * sqrt(at_tail ? row.seed : row.age);
    float radius = max(row.radius, least * away);
    float thinned = row.radius / max(row.radius, least * distance(head + 0.5 * stretch, eye));
    if (row.shape != SHAPE_BOLT) opacity *= row.shape == SHAPE_SPARK ? sqrt(thinned) : thinned;

    float broadside = smoothstep(0.0, 4.0, length(swept) * thinned / (row.radius + 1e-6));
    // A bolt fades evenly across the view, not along its length, or from behind it is a dot.
    sprite.along = vec2(at_tail, 1.0) * (row.shape == SHAPE_BOLT ? away : 1.0);
    float bulk = is_disc ? 0.1 : row.shape == SHAPE_FIRE || row.shape == SHAPE_SMOKE ? 0.9 : 0.35;
    sprite.softness = min(bulk * radius, 0.3 * away);
    sprite.position = centre + radius * (side * sprite.at.x + onward * sprite.at.y);
    sprite.colour = row.colour;
    sprite.sun = frame.sun_direction * mat3(side, onward, facing);
    sprite.state = vec4(row.age, row.seed, opacity, broadside);
    sprite.actual = thinned;
    sprite.density = 1.0;
    if (is_trail) {
        // Each end is reckoned by itself, so that it matches the next length. It clears near the
        // eye, or the pilot's own missile would fog the canopy. Side on, lengths meet with no caps.
        sprite.density = row.radius / radius * smoothstep(6.0, 45.0, away / radius);
        if (quad != 1) sprite.density *= 1.0 - smoothstep(0.0, 1.5, length(swept) / radius);
        opacity = row.colour.r;
        sprite.state.zw = vec2(opacity, 1.0);
    }
    sprite.kind = ivec2(row.shape, view);
    gl_Position = frame.clip_from_world[view] * vec4(sprite.position, 1.0);
    if (opacity < 0.004 || (quad == 1 && stretch == vec3(0.0))) gl_Position = vec4(0.0, 0.0, 0.0, -1.0);
}
