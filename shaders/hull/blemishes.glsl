// What spoils a pane: dust, smears, scratches and cracks.
#include "hull/minerals.glsl"

// Round spots, one at most in each cell of a grid. They fade as they near a pixel.
float spots(vec3 at, float rarity, float pixel) {
    vec4 own = lot(at);
    float spot = smoothstep(0.0, 1.0, (0.3 - length(fract(at) - 0.3 - 0.4 * own.xyz)) / (0.15 + pixel));
    return spot * step(rarity, own.w) * saturate(1.5 - 2.0 * pixel);
}

// Hairlines, one at most in each cell. A groove glints only where it runs across `glint`, the way
// that light is turned, so those that show lie in rings round the sun.
float scratches(vec3 at, vec3 normal, vec3 glint, float pixel) {
    vec4 own = lot(at);
    vec3 inside = fract(at) - 0.5, along = normalize(cross(normal, own.xyz - 0.499));
    float off = abs(dot(inside, cross(normal, along)) + 0.04 * dot(inside, inside));
    float caught = 0.1 + 1.0 / (1.0 + 40.0 * square(dot(along, glint)));
    return caught * line(off, 0.001, pixel) * step(0.45, own.w) * saturate(1.0 - 4.0 * dot(inside, inside));
}

// Most of the pane is clean. Dust gathers by the frame, and in the arcs that a cloth has left.
float dirt(Point point, vec3 glint, float pixel) {
    vec3 at = point.position;
    float to_frame = max(min(min(point.edges.x, point.edges.y), min(point.edges.z, point.edges.w)), 0.0);
    vec3 swirl = at * 6.0 + sin(at.yzx * 9.0);
    float smear = square(saturate(0.3 + 0.35 * dot(sin(swirl), sin(swirl.zxy * 0.7 + 1.0))));
    float border = square(saturate(1.0 - to_frame / 0.12));
#if DETAIL > 0
    float arc = 330.0 * length(at - vec3(0.1, -0.5, -0.6)) + 5.0 * swirl.x;
    smear *= 1.0 + 1.0 * (mottle(vec2(arc, 3.0 * swirl.y)).x - 0.5) * resolved(0.003, pixel);
#endif
    float film = 0.04 + 0.36 * max(smear, 0.0) + (0.25 + smear) * border;
#if DETAIL > 0
    film += (0.15 + film) * (5.0 * spots(at * 260.0, 0.88, pixel * 260.0) + 1.5 * spots(at * 90.0, 0.96, pixel * 90.0));
    film += 9.0 * scratches(at * 13.0, point.normal, glint, pixel * 13.0);
    film += 6.0 * scratches(at * 29.0 + 0.5, point.normal, glint, pixel * 29.0);
#endif
    return max(film, 0.0);
}

// Cracks run out from a crushed spot to at most a unit away, and join in rings near it.
float cracks(vec2 off, float seed, float pixel) {
    const float RAYS = 13.0;
    float reach = length(off), turn = atan(off.y, off.x + 1e-6) / (2.0 * PI);
    turn = RAYS * turn + 0.3 * sin(6.0 * PI * turn + 40.0 * seed) + 0.2 * sin(10.0 * PI * turn);
    vec4 ray = dice(vec2(mod(turn + 0.5, RAYS), 255.0 * seed)), sector = dice(vec2(mod(turn, RAYS), 255.0 * seed));
    float kink = 0.12 * (abs(fract(reach * 5.0 + ray.y) - 0.5) - 0.25);
    float rays = line(abs(fract(turn + 0.5) - 0.5 + kink) * reach * 2.0 * PI / RAYS, 0.003, pixel);
    rays *= saturate(4.0 * (0.3 + 0.7 * ray.x - reach));
    float rings = abs(fract(sqrt(reach) * 7.0 + sector.x + 0.6 * (sector.y - 0.5) * fract(turn)) - 0.5);
    rings = line(rings * sqrt(reach) / 3.5, 0.002, pixel) * step(reach, 0.1 + 0.35 * sector.z);
    float shards = 0.25 * sector.w * step(reach, 0.08 + 0.14 * sector.y);
    return max(max(rays, rings), max(shards, saturate(1.6 - 24.0 * reach)));
}
