// Once the hulls are drawn: bounces each particle, and tallies those in view by their distance.
#include "particles/bounce.glsl"
#include "particles/ranks.glsl"

const float NEAREST = 4.0, BANDS_AN_OCTAVE = 3.0;

bool in_view(int view, vec3 centre, float radius) {
    vec3 seen = (centre - eye_position(view)) * mat3(frame.world_from_eye[view]);
    vec4 edges = frame.tangents[view];
    vec4 outside = (seen.xxyy + edges * seen.z) * vec4(-1, 1, -1, 1) * inversesqrt(1.0 + edges * edges);
    return all(lessThan(outside, vec4(radius)));
}

// By its anchor, so that an emission's layers stay together and in the order of their file.
uint band_of(Particle one) {
    vec3 stretch = stretch_of(one), centre = position_of(one) + 0.5 * stretch;
    float away = length(centre), radius = radius_of(one, away) + 0.5 * length(stretch) + 0.01 * away;
    if (!in_view(0, centre, radius) && !in_view(frame.views - 1, centre, radius)) return UNSEEN;
    float octaves = log2(max(length(one.anchor + frame.local_origin) / NEAREST, 1.0));
    return uint(max(BANDS - 1.0 - BANDS_AN_OCTAVE * octaves, 0.0));
}

void main() {
    uint me = gl_LocalInvocationIndex, index = gl_GlobalInvocationID.x, band = UNSEEN;
    clear_sets();
    barrier();
    uint row = row_of(turn.side, index);
    Particle one = particles[row];
    if (index < pooled[turn.side] && is_alive(one)) {
        join(UNSEEN);
        if (one.age >= 0.0) band = band_of(one);
    }
    if (band != UNSEEN) {
        join(band);
        if (layers[one.layer].bounce > 0.0 && frame.passed > 0.0 && bounced(one)) {
            particles[row].offset = one.offset;
            particles[row].velocity = one.velocity;
        }
    }
    barrier();
    lists[PLACES + index] = band * GROUP + joined(band, me);
    if (me <= BANDS) lists[tally_of(gl_WorkGroupID.x, me)] = joined(me, GROUP);
}
