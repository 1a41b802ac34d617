// Finds the decals that touch this pixel of a model. A decal is a ball, so it wraps round fittings
// and lies on whichever level of detail is drawn.
#include "decals/cells.glsl"
#include "hull/marks.glsl"

struct Touch {
    Decal decal;
    vec3 at;      // in its radii: along it, across it and off it
    vec3 across;
    float away;   // from its middle, under 1
    float pixel;  // in its radii
    uvec4 bits;   // the decals that are still to try
    uvec4 later;
    int first;
};

Touch decals_here() {
    Touch touch;
    touch.bits = touch.later = uvec4(0u);
    touch.first = 0;
    if (effects.decals > 0.0) {
        int cell = tile_on_cube(hull.world, DECAL_SIDE);
        touch.bits = decal_cells[2 * cell];
        touch.later = decal_cells[2 * cell + 1];
    }
    return touch;
}

// `pixel` is its width in metres.
bool next_decal(inout Touch touch, Instance instance, float pixel) {
    while ((touch.bits | touch.later) != uvec4(0u)) {
        if (touch.bits.x == 0u) {
            touch.bits = uvec4(touch.bits.yzw, touch.later.x);
            touch.later = uvec4(touch.later.yzw, 0u);
            touch.first += 32;
            continue;
        }
        int index = touch.first + findLSB(touch.bits.x);
        touch.bits.x &= touch.bits.x - 1u;
        vec3 offset = (hull.world - decals[index].position) / decals[index].radius;
        if (dot(offset, offset) >= 1.0) continue;
        Decal decal = decals[index];
        if (decal.number != instance.number || decal.style != instance.style) continue;
        touch.decal = decal;
        touch.across = cross(decal.normal, decal.along);
        touch.at = offset * mat3(decal.along, touch.across, decal.normal);
        touch.away = length(offset);
        touch.pixel = pixel / decal.radius + 1e-5;
        return true;
    }
    return false;
}
