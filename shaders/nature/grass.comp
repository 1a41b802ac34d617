// Sows one piece of ground with tufts, and lights each as the ground under it is lit.
//
// A plot is a piece of the finest level. Its tufts are in a fixed order that covers it evenly
// however few are taken, so distance only decides how many, and the last of them shrink.
#include "terrain/placing.glsl"
#include "terrain/lamplit.glsl"
#include "nature/dice.glsl"
#include "nature/wind.glsl"
#include "shadow/sunlit.glsl"
#include "terrain/sunshine.glsl"

layout(local_size_x = GROUP) in;

const vec2 SPREAD = vec2(0.7548777, 0.5698403);  // the steps of Roberts's sequence
const int COARSEST = 1;                          // levels above the finest that bear grass
const float THINNEST = 0.004;                    // a blade's half width, in metres

// The share of all tufts that stand so far from the seat.
float thinned(float away) { return min(square(DENSE / away), 1.0); }

// `at` is in cells of the piece, whose triangles are cut from their first corner to their last.
vec3 ground_at(Piece piece, vec2 at, out Site site, out float melt) {
    ivec2 cell = min(ivec2(at), HALF - 1);
    vec2 within = at - cell;
    float more = max(within.x, within.y), less = min(within.x, within.y);
    vec3 shares = vec3(1.0 - more, more - less, less), place = vec3(0.0);
    ivec3 corners = cell.y * (HALF + 1) + cell.x + ivec3(0, within.x > within.y ? 1 : HALF + 1, HALF + 2);
    site = no_site();
    melt = 0.0;
    for (int i = 0; i < 3; i++) {
        Knot knot = knot_of(piece, corners[i]);
        place += shares[i] * knot.place;
        melt += shares[i] * knot.melt;
        add_site(site, knot.reads.x, shares[i]);
    }
    return place;
}

// Whether any of nine samples across a plot is grass. A desert is spared the rest.
bool is_green(Piece piece, ivec2 from, ivec2 to) {
    uint kinds = 0u;
    for (int i = 0; i < 9; i++) kinds |= samples[index_of(piece.slot, from + (to - from) * ivec2(i % 3, i / 3) / 2)].kinds;
    return unpackUnorm4x8(kinds).z > 0.0;
}

void sow(Piece piece, int coarser, ivec2 plot, vec3 sun, vec3 sky) {
    ivec2 quarter = ivec2(piece.quarter & 1, piece.quarter >> 1);
    uvec2 named = ((2u * piece.square + uvec2(quarter)) << coarser) + uvec2(plot);
    float cells = float(HALF) / float(1 << coarser);
    ivec2 from = HALF * quarter + (HALF * plot >> coarser), to = from + (HALF >> coarser);
    vec3 first = place_of(index_of(piece.slot, from)), last = place_of(index_of(piece.slot, to));
    float side = 0.5 * PI * land.radius * exp2(-float(land.deepest + 1)), all = DENSEST * side * side;
    float nearest = max(0.5 * length(first + last) - 0.9 * side, 0.01);
    int count = nearest < REACH && is_green(piece, from, to) ? int(all * thinned(nearest)) : 0;
    vec2 start = dice_of(uvec4(named, piece.face, 0)).xy;

    for (int rank = int(gl_LocalInvocationID.x); rank < count; rank += GROUP) {
        vec4 dice = dice_of(uvec4(named, piece.face, rank + 1));
        vec2 at = fract(start + SPREAD * float(rank) + 0.8 * dice.xy * inversesqrt(float(rank + 4)));
        Site site;
        float melt;
        vec3 place = ground_at(piece, (vec2(plot) + at) * cells, site, melt);
        float away = length(place), share = thinned(away);
        // Patches and gusts repeat after 64 plots, so that they need no large numbers.
        vec2 phase = 2.0 * PI * (vec2(named & 63u) + at) / 64.0, bends = round(side * vec2(2.1, 3.7)) * phase;
        float lush = sin(bends.x + 2.0 * sin(bends.y)) * sin(bends.y + sin(2.0 * bends.x));
        float size = saturate(3.0 * (1.0 - float(rank) / (all * share))) * (1.0 - smoothstep(0.55, 1.0, away / REACH));
        size *= smoothstep(0.55, 0.95, site.kinds.z) * step(site.colour.a, 0.1) * (coarser == COARSEST ? 1.0 - melt : 1.0);
        if (size < 0.05) continue;

        uint index = atomicAdd(counts[0].tufts, 1u);
        if (index >= MOST_TUFTS) break;
        atomicMax(counts[0].vertices, (index + 1u) * BLADES * CORNERS);
        vec3 root = rotate(land.world_from_body, place), up = rotate(land.world_from_body, land.up);
        vec3 normal = rotate(land.world_from_body, normalize(site.normal)), albedo = site.colour.rgb * site.colour.rgb;
        vec2 outlook = outlook_of(site, piece.face, land.up);
        vec3 falling = sky * outlook.y + sun * bounced(albedo, up, normal, outlook.y) + lamps_by_night(root + 0.1 * up, 0.8 * normal);
        albedo *= exp(lush * vec3(-0.12, -0.03, 0.0)) / PI;
        float blown = gust(round(5.0 * side) * phase.x, round(3.0 * side) * phase.y);
        float sunny = past_skyline(outlook.x) * (DETAIL == 0 ? sunlit(root + 0.05 * up, normal) : 1.0);
        tufts[index] = Tuft(
            root, size * (0.7 + 0.5 * dice.z + 0.25 * lush), normal, uint(65536.0 * dice.w) + uint(rank << 16),
            albedo * falling, blown, albedo * sun * sunny, THINNEST * pow(share, -0.4));
    }
}

void main() {
    Piece piece = pieces[gl_WorkGroupID.x];
    int coarser = land.deepest - piece.level;
    if (coarser > COARSEST || land.radius == 0.0) return;
    vec3 middle = rotate(land.world_from_body, knot_of(piece, (HALF + 2) * (HALF / 2)).place);
    vec3 sun = sunlight_at(middle), sky = skylight_at(middle, rotate(land.world_from_body, land.up));
    for (int plot = 0; plot < 1 << 2 * coarser; plot++) sow(piece, coarser, ivec2(plot & 1, plot >> 1), sun, sky);
}
