// Places a corner of a piece of ground, between its own shape and its parent's.
// render/terrain/quadtree.py says why pieces of different sizes then meet.
#include "terrain/samples.glsl"

const int SIDE = CELLS + 1, HALF = CELLS / 2;

struct Knot {
    ivec2 at;     // in its tile
    ivec3 reads;  // its own sample, and the two of its parent's that it is between
    float melt;   // how far it has gone to the parent's shape
    vec3 place;
};

int index_of(int slot, ivec2 at) { return (slot * SIDE + at.y) * SIDE + at.x; }

float melt_at(Piece piece, vec3 place) {
    vec3 whole = from_centre(place), aside = place - land.up * dot(place, land.up);
    float squared = dot(whole, whole), cosine = dot(whole, land.up) * inversesqrt(squared);
    float chord = square(land.radius) * (dot(aside, aside) / squared) * 2.0 / max(1.0 + cosine, 1e-3);
    float within = (piece.range - sqrt(chord + square(land.lift))) / max(piece.band, 1e-3);
    return 1.0 - smoothstep(0.02, 1.0, within);
}

Knot knot_of(Piece piece, int corner) {
    ivec2 at = ivec2(corner % (HALF + 1), corner / (HALF + 1));
    at += HALF * ivec2(piece.quarter & 1, piece.quarter >> 1);
    // A corner that the parent lacks at last joins its neighbour, and so leaves no pinhole in an edge.
    if (melt_at(piece, place_of(index_of(piece.slot, at))) == 1.0) at &= ~1;
    ivec2 twice = at + CELLS * ivec2(piece.square & 1u);
    ivec3 reads = ivec3(
        index_of(piece.slot, at), index_of(piece.parent, twice >> 1), index_of(piece.parent, (twice + 1) >> 1));
    vec3 own = place_of(reads.x);
    float melt = melt_at(piece, own);
    precise vec3 place = own * (1.0 - melt) + 0.5 * (place_of(reads.y) + place_of(reads.z)) * melt;
    return Knot(at, reads, melt, place);
}

Site site_of(Knot knot) {
    Site site = no_site();
    add_site(site, knot.reads.x, 1.0 - knot.melt);
    add_site(site, knot.reads.y, 0.5 * knot.melt);
    add_site(site, knot.reads.z, 0.5 * knot.melt);
    return site;
}
