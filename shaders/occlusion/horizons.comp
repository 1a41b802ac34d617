// How open each point is, from the height of its horizon each way: Bavoil, Sainz and Dimitrov,
// "Image-Space Horizon-Based Ambient Occlusion" (2008). Rays are laid out on the surface and not on
// the screen, so both eyes search the same ground. The nine texels of each square of three share
// the rays out and are then averaged, which leaves no noise.
#include "common/maths.glsl"

layout(local_size_x = GROUP, local_size_y = GROUP) in;
layout(binding = UNIT_OWN) uniform sampler2DArray distances;
layout(binding = UNIT_OWN + 1) uniform sampler2DMSArray normals;
layout(binding = 0, rg16f) writeonly uniform image2DArray openness;

const int RAYS = DETAIL > 1 ? 6 : 4;
const int STEPS = DETAIL > 1 ? 5 : 3;
const float GROWTH = 0.88; // the radius goes by this power of distance, to suit cabin and hull alike
const float LIFT = 0.35;   // rays climb, to find the height of a wall that is seen squarely
const float LEVEL = 0.12;  // the sine of a horizon too low to count: facets of a curve make these
const float RELIEF = 0.02; // of the radius. What is lower is finer than a texel, and would be a blot

struct Spot {
    vec3 place;  // these two are in the eye's space
    vec3 normal;
    float open;
};

shared Spot spots[GROUP][GROUP];

int view;
ivec2 last_texel;
vec2 first_tangents, texel_tangents;

vec3 place_of(ivec2 texel) {
    return vec3(first_tangents + texel * texel_tangents, -1.0) * texelFetch(distances, ivec3(texel, view), 0).r;
}

float horizon(Spot spot, vec3 way, float radius, float stagger) {
    float highest = 0.0;
    for (int i = 0; i < STEPS; i++) {
        float along = (i + stagger) / STEPS;
        vec3 at = spot.place + way * radius * along * (0.3 + 0.7 * along);
        ivec2 texel = ivec2(round((at.xy / max(-at.z, NEAR) - first_tangents) / texel_tangents));
        vec3 offset = (place_of(clamp(texel, ivec2(0), last_texel)) - spot.place) / radius;
        // What floats well in front of a surface does not shade it, or it would wear a halo.
        float away = length(offset), near = saturate(1.5 - 0.9 * away * away);
        highest = max(highest, near * ((dot(spot.normal, offset) - RELIEF) / (away + 0.02) - LEVEL));
    }
    return highest / (1.0 - LEVEL);
}

float open_share(Spot spot, float radius, ivec2 in_square) {
    vec3 across = square_to(spot.normal), up = cross(spot.normal, across);
    int turn = 3 * in_square.x + in_square.y;
    float hidden = 0.0;
    for (int ray = 0; ray < RAYS; ray++) {
        float angle = 2.0 * PI * (ray + turn / 9.0) / RAYS;
        float stagger = ((4 * turn + 2 * ray) % 9 + 1) / 9.0;
        hidden += horizon(spot, cos(angle) * across + sin(angle) * up + LIFT * spot.normal, radius, stagger);
    }
    return 1.0 - hidden / RAYS;
}

void main() {
    // The outermost of a group only lend what they find to those within.
    ivec2 own = ivec2(gl_LocalInvocationID.xy), texel = ivec2(gl_WorkGroupID.xy) * (GROUP - 2) + own - 1;
    view = int(gl_WorkGroupID.z);
    last_texel = (ivec2(frame.scene_size) - 1) / 2;
    vec4 edges = frame.tangents[view];
    texel_tangents = 2.0 * (edges.yw - edges.xz) / frame.scene_size;
    first_tangents = edges.xz + 0.25 * texel_tangents;

    ivec2 held = clamp(texel, ivec2(0), last_texel);
    vec3 normal = texelFetch(normals, ivec3(2 * held, view), 0).xyz;
    Spot spot = Spot(place_of(held), normal * mat3(frame.world_from_eye[view]), 1.0);
    float away = length(frame.world_from_eye[view] * vec4(spot.place, 1.0) - vec4(0, 0, 0, 1));
    float radius = look.occlusion_radius * pow(max(away, NEAR), GROWTH);
    if (dot(normal, normal) > 0.5) spot.open = open_share(spot, radius, (texel + 3) % 3);
    spots[own.y][own.x] = spot;
    barrier();

    if (texel != held || own != clamp(own, 1, GROUP - 2)) return;
    vec2 sum = 1e-3 * vec2(spot.open, 1.0);
    for (int i = 0; i < 9; i++) {
        Spot other = spots[own.y + i / 3 - 1][own.x + i % 3 - 1];
        float off_plane = abs(dot(spot.normal, other.place - spot.place)) / radius;
        sum += vec2(other.open, 1.0) * saturate(1.2 - 4.0 * off_plane) * saturate(0.3 + dot(spot.normal, other.normal));
    }
    float open = pow(max(sum.x / sum.y, 1e-3), look.occlusion_strength * effects.occlusion);
    imageStore(openness, ivec3(texel, view), vec4(open, -spot.place.z, 0.0, 0.0));
}
