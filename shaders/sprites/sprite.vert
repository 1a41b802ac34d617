// A sprite is three quads: a ribbon along its stretch, and at each end a cap that faces the eye.
// End on, or with no stretch, the caps make a disc. It faces the eye's place, not its direction,
// so that turning the head changes nothing.
#include "common/view.glsl"
#include "sprites/facing.glsl"
#include "sprites/varyings.glsl"

void main() {
    int view = choose_view(), quad = quad_index() % 3;
    Sprite row = sprites[quad_index() / 3];
    vec2 corner = quad_corner();
    int station = quad + int(corner.y > 0.0);  // cap, head, tail, cap
    bool at_tail = station >= 2, is_disc = row.shape == SHAPE_SHIELD;
    sprite.at = vec2(corner.x, station == 0 ? -1.0 : station == 3 ? 1.0 : 0.0);

    vec3 eye = eye_position(view), head = row.position + frame.local_origin;
    vec3 stretch = is_disc ? vec3(0.0) : row.stretch;
    vec3 centre = at_tail ? head + stretch : head;
    float away = distance(centre, eye) + 1e-6;
    vec3 facing = is_disc ? row.stretch : (eye - centre) / away;
    vec3 to_head = is_disc ? row.stretch : normalize(eye - head + 1e-9);
    vec3 swept = cross(stretch, to_head);
    vec3 side = side_of(stretch, to_head, row.radius, row.seed), onward = cross(facing, side);

    float least = THINNEST * pixel_angle(view);
    float clear = clearance(head, stretch);
    float opacity = unblinding(clear, row.radius);
    if (row.shape == SHAPE_BOLT) {
        float wanted = radians(look.bolts_narrowest) * (1.0 - row.seed);
        least = max(least, max(1.7 * least * (1.0 - row.seed), wanted));
        // Coarse pixels widen it, which must not brighten it by as much.
        opacity *= sqrt(min(1.0, max(wanted, row.radius / away) / least));
        // One that is level with the seat is nearer in its middle than at either end.
        bool passing = dot(head, stretch) * dot(head + stretch, stretch) < 0.0;
        row.radius = min(row.radius, radians(look.bolts_widest) * (passing ? clear : away));
    }
    float radius = max(row.radius, least * away);
    float thinned = row.radius / max(row.radius, least * distance(head + 0.5 * stretch, eye));
    if (row.shape != SHAPE_BOLT) opacity *= row.shape == SHAPE_SPARK ? sqrt(thinned) : thinned;

    float broadside = smoothstep(0.0, 4.0, length(swept) * thinned / (row.radius + 1e-6));
    // A bolt fades evenly across the view, not along its length, or from behind it is a dot.
    sprite.along = vec2(at_tail, 1.0) * (row.shape == SHAPE_BOLT ? away : 1.0);
    sprite.softness = min((is_disc ? 0.1 : 0.35) * radius, 0.3 * away);
    sprite.position = centre + radius * (side * sprite.at.x + onward * sprite.at.y);
    sprite.colour = row.colour;
    sprite.state = vec4(row.age, row.seed, opacity, broadside);
    // A heavy bolt, which is drawn wider than the least, keeps its white core however far.
    sprite.actual = max(thinned, row.seed < 0.0 ? 0.5 : 0.0);
    sprite.kind = ivec2(row.shape, view);
    gl_Position = frame.clip_from_world[view] * vec4(sprite.position, 1.0);
    if (opacity < 0.004 || (quad == 1 && stretch == vec3(0.0))) gl_Position = vec4(0.0, 0.0, 0.0, -1.0);
}
