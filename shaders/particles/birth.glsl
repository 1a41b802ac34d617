// Makes a particle from its batch and its layer. The same seed always gives the same one.
#include "particles/pool.glsl"

layout(std140, binding = STORE_BATCHES) readonly buffer Batches { Batch batches[]; };

// The PCG hash of Jarzynski and Olano, "Hash Functions for GPU Rendering".
uint hashed(uint x) {
    x = x * 747796405u + 2891336453u;
    x = ((x >> ((x >> 28u) + 4u)) ^ x) * 277803737u;
    return (x >> 22u) ^ x;
}

float draw(inout uint state) {
    state = hashed(state);
    return float(state >> 8u) / 16777216.0;
}

float within(vec2 range, float share) { return mix(range.x, range.y, share); }

// Evenly spread between two angles from `axis`.
vec3 in_cone(vec3 axis, vec2 cone, inout uint state) {
    float ahead = within(cos(cone), draw(state)), around = 2.0 * PI * draw(state);
    vec3 side = square_to(axis);
    vec3 aside = side * cos(around) + cross(axis, side) * sin(around);
    return axis * ahead + aside * sqrt(saturate(1.0 - ahead * ahead));
}

// A slow sway, which those born together share, so that a trail meanders as it ages.
vec3 sway(float phase) {
    return sin(phase * vec3(4.3, 5.9, 3.1)) + 0.5 * sin(phase * vec3(13.7, 10.3, 16.9));
}

Batch batch_of(uint number) {
    uint low = 0u, high = turn.batches;
    while (high - low > 1u) {
        uint middle = (low + high) / 2u;
        if (batches[middle].first <= number) low = middle;
        else high = middle;
    }
    return batches[low];
}

// The frame's `nth` new particle, as it is at its birth; and how many seconds ago that was.
Particle newborn(uint nth, out float age) {
    uint number = batches[0].first + nth;
    Batch batch = batch_of(number);
    Layer layer = layers[batch.layer];
    uint index = number - batch.first, strand = uint(layer.strand);
    uint own = hashed(batch.seed + index), common_to_strand = hashed(~batch.seed + index / strand);
    // Those of a strand go the same way, from its root to its tip, ever faster and smaller.
    float tip = strand > 1u ? float(index % strand) / float(strand - 1u) : 1.0;
    vec3 axis = dot(batch.axis, batch.axis) > 1e-9 ? normalize(batch.axis) : vec3(0, 1, 0);
    vec3 direction = in_cone(axis, layer.cone, common_to_strand);
    float speed = within(layer.speed, draw(common_to_strand)) * mix(0.4, 1.0, tip);
    float when = batch.span * (float(index) + 0.25 + 0.5 * draw(own)) / float(batch.count);

    Particle one;
    one.size = batch.size;
    one.pace = batch.pace;
    one.age = 0.0;
    one.life = within(layer.life, draw(own)) / batch.pace;
    if (layer.life.y <= look.particles_briefest) one.life = 1e-6;
    one.anchor = batch.position + batch.velocity * when;
    one.carry = batch.velocity * layer.inherit;
    one.offset = direction * batch.size * within(layer.start, draw(own));
    one.velocity = (direction * speed + layer.wander * sway(batch.phase + when)) * batch.size * batch.pace;
    one.cruise = layer.cruise * length(one.velocity);
    // The fewer there are, the more of the emitter's path, or of the cloud, each must cover.
    float gap = 1.0 / (layer.count * batch.kept * batch.pace);
    one.axis = axis * layer.stretch * batch.size + (one.carry - batch.velocity) * layer.smear * gap;
    if (layer.form == FORM_RING) one.axis = direction;
    bool is_cloud = (layer.form == FORM_FIRE || layer.form == FORM_SMOKE) && layer.smear == 0.0;
    // Most are small, and a few are large.
    one.girth = 1.0 + layer.vary * (4.0 * pow(draw(own) + 1e-6, 3.0) - 1.0);
    if (strand > 1u) one.girth *= 1.4 - tip;
    if (is_cloud) one.girth *= min(raised(batch.kept, -0.15), 1.4);
    one.layer = batch.layer;
    one.seed = draw(own);
    one.tint = packUnorm4x8(vec4(batch.tint, batch.lit));
    age = batch.age - when - within(layer.delay, draw(common_to_strand)) / batch.pace;
    return one;
}
