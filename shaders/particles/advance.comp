// Moves the living from one side of the pool to the other, closing the gaps, and adds the newborn.
#include "particles/birth.glsl"
#include "particles/ranks.glsl"

const float FAINTEST = 0.02;  // radians: a light that reaches less of the view is not offered
const float BRIEF = 0.45;  // seconds: lights that live no longer could strobe the cabin,
const float GLIMMER = 5.0;  // so this is the most luminance that one of them casts on the seat

shared uint earlier, survivors;

// Under a drag of `rate`, the way covered for each unit of speed, and of acceleration.
vec2 dragged(float rate, float seconds) {
    float x = rate * seconds;
    if (x < 0.05) return seconds * vec2(1.0 - x / 2.0 + x * x / 6.0, seconds * (0.5 - x / 6.0));
    float way = (1.0 - exp(-x)) / rate;
    return vec2(way, (seconds - way) / rate);
}

// Exact for a step of any length, so one long step gives what many short ones would.
void advance(inout Particle one, float seconds) {
    float drag = layers[one.layer].drag * one.pace, coast = layers[one.layer].coast * one.pace;
    float moving = max(one.age + seconds, 0.0) - max(one.age, 0.0);
    vec3 pull = vec3(0.0, -look.particles_gravity * turn.gravity * layers[one.layer].weight, 0.0);
    pull += one.velocity * (drag * one.cruise / (length(one.velocity) + 1e-9));
    vec2 way = dragged(drag, moving);
    one.offset += one.velocity * way.x + pull * way.y;
    one.velocity += (pull - drag * one.velocity) * way.x;
    float carried = dragged(coast, moving).x;
    one.anchor += one.carry * carried;
    one.carry *= 1.0 - coast * carried;
    one.age += seconds;
}

void offer_light(Particle one) {
    vec3 colour = layers[one.layer].light;
    if (colour == vec3(0.0) || one.age < 0.0 || !is_alive(one)) return;
    colour *= tint_of(one) * strength_of(one) * unpackUnorm4x8(one.tint).a * look.particles_light;
    float reach = layers[one.layer].reach * one.size;
    float angle = reach / max(length(position_of(one)), 0.2 * reach + 1e-6);
    if (angle < FAINTEST || peak(colour) < 0.5) return;
    if (layers[one.layer].life.y <= BRIEF) {
        float away = length(position_of(one)) + 1e-6;
        float share = square(saturate(1.0 - square(square(away / reach))) * min(reach / 6.0 / away, 1.0));
        colour /= max(1.0, share * luminance(colour) / GLIMMER);
    }
    uint slot = atomicAdd(shining, 1u);
    Lamp lamp = Lamp(position_of(one), reach, colour, reach / 6.0, vec3(0, 1, 0), -1.0);
    if (slot < CANDIDATES) candidates[slot] = Candidate(lamp, angle * angle * peak(colour));
}

void keep(Particle one, uint index) {
    particles[row_of(turn.side, index)] = one;
    offer_light(one);
}

void main() {
    uint me = gl_LocalInvocationIndex, index = gl_GlobalInvocationID.x, before = 1u - turn.side;
    uint count = turn.fresh != 0u ? 0u : pooled[before], room = turn.groups * GROUP;
    clear_sets();
    if (me == 0u) earlier = survivors = 0u;
    barrier();

    uvec2 sums = uvec2(0u);
    for (uint group = me; group * GROUP < count; group += GROUP) {
        uint living = lists[tally_of(group, UNSEEN)];
        sums += uvec2(group < gl_WorkGroupID.x ? living : 0u, living);
    }
    if (sums.y > 0u) {
        atomicAdd(earlier, sums.x);
        atomicAdd(survivors, sums.y);
    }
    Particle one = particles[row_of(before, index)];
    bool survives = index < count && is_alive(one);
    if (survives) join(0u);
    barrier();

    if (survives) {
        one.anchor += frame.rebase;
        advance(one, frame.passed);
        keep(one, earlier + joined(0u, me));
    }
    if (index < turn.births && survivors + index < room) {
        float age;
        one = newborn(index, age);
        advance(one, age);
        keep(one, survivors + index);
    }
    if (index == 0u) pooled[turn.side] = min(survivors + turn.births, room);
}
