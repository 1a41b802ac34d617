// The frame's point lights and spotlights, `lamps[]`, with their positions in the world. Visit
// those that may reach a point with
//     for (Walk walk = lamps_near(position); next_lamp(walk);) ... lamps[walk.lamp] ...
#include "common/maths.glsl"

struct Walk {
    int lamp;
    ivec2 cells;  // where the words of its tile and of its shell start
    uint words;   // those yet to be read
    uint bits;    // what is left of the one last read
};

#if CLUSTERED
#include "light/clusters.glsl"

// Among so many, one of no reach is unused.
int lamp_count() { return effects.lamps > 0.0 ? gathered_lamps : 0; }

Walk lamps_near(vec3 position) {
    ivec2 cells = CELL_WORDS * ivec2(tile_on_cube(position, CLUSTER_TILES), FIRST_SHELL + shell_of(length(position)));
    return Walk(0, cells, effects.lamps > 0.0 ? cell_words[cells.x] & cell_words[cells.y] : 0u, 0u);
}

bool next_lamp(inout Walk walk) {
    while (walk.bits == 0u && walk.words != 0u) {
        int word = findLSB(walk.words);
        walk.words &= walk.words - 1u;
        walk.bits = cell_words[walk.cells.x + 1 + word] & cell_words[walk.cells.y + 1 + word];
        walk.lamp = 32 * word;
    }
    if (walk.bits == 0u) return false;
    walk.lamp = (walk.lamp & ~31) + findLSB(walk.bits);
    walk.bits &= walk.bits - 1u;
    return true;
}
#else
layout(std140, binding = BLOCK_LIGHTS) uniform LampBlock { Lamp lamps[MOST_LAMPS]; };

int lamp_count() { return effects.lamps > 0.0 ? MOST_LAMPS : 0; }
Walk lamps_near(vec3 position) { return Walk(-1, ivec2(0), 0u, 0u); }
bool next_lamp(inout Walk walk) { return ++walk.lamp < MOST_LAMPS; }
#endif

// Where the point being lit is: outside (-1), in a cabin (0), or in the room of this number, whose
// fraction is its share of the daylight. frame/indoors.py says how a scene marks them.
float shelter = -1.0;

const float ROOM_BOUNCE = 0.3;  // of a lamp's light, what its room's walls pass round

void take_shelter(int style, float number) { shelter = style == STYLE_CABIN ? number : -1.0; }

float room_of(Lamp lamp) { return floor(0.5 - lamp.cone / ROOM_STEP); }

// The share of its light that a lamp sends this way, and that no wall stops. A spotlight has a
// core, and a soft rim.
float lamp_beam(Lamp lamp, vec3 outward) {
    float room = room_of(lamp), cone = lamp.cone + ROOM_STEP * room;
    float let_in = room == 0.0 ? (shelter < 1.0 ? 1.0 : fract(shelter)) : float(shelter == 0.0 || floor(shelter) == room);
    float inside = saturate((dot(outward, lamp.direction) - cone) / (1.0 - cone + 1e-6));
    return let_in * (cone > -1.0 ? smoothstep(0.0, 0.4, inside) * (0.45 + 0.55 * inside * inside) : 1.0);
}

// The share of a room's lamp that comes by way of its walls, to a face at this cosine to it.
float lamp_bounce(Lamp lamp, float away, float cosine) {
    float window = saturate(1.0 - square(away / max(lamp.reach, 1e-6)));
    float own = float(shelter >= 1.0 && floor(shelter) == room_of(lamp));
    return own * ROOM_BOUNCE * window * lamp.radius / (lamp.radius + away) * (1.0 + 0.3 * cosine);
}

// The inverse square beyond its radius, eased to nothing at its reach.
float lamp_falloff(Lamp lamp, float away) {
    float window = saturate(1.0 - square(square(away / max(lamp.reach, 1e-6))));
    return square(window * min(lamp.radius / away, 1.0));
}

// What a walk's lamps give to a face at `position`. With a normal of 0, to a mote that faces them all.
vec3 lamplight(vec3 position, vec3 normal, Walk walk) {
    vec3 sum = vec3(0.0);
    while (next_lamp(walk)) {
        Lamp lamp = lamps[walk.lamp];
        vec3 outward = position - lamp.position;
        float away = length(outward) + 1e-6;
        outward /= away;
        float lit = saturate(1.0 - dot(normal, normal + outward));
        float direct = lit * lamp_falloff(lamp, away) * lamp_beam(lamp, outward);
        sum += lamp.colour * (direct + lamp_bounce(lamp, away, -dot(normal, outward)));
    }
    return sum * effects.lamps;
}

vec3 lamplight(vec3 position, vec3 normal) { return lamplight(position, normal, lamps_near(position)); }
