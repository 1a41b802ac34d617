// Each shape's light, and how much it hides of what is behind it. All fall to nothing at the edge.
#include "common/maths.glsl"
#include "sprites/varyings.glsl"

const float SOOT = 0.012, ASH = 0.06;  // smoke's albedo when new, and once it has thinned
const float VAPOUR = 0.24;             // that of a rocket's exhaust

// From 1 at `start` to 0 at `end`. GLSL leaves a smoothstep with its edges reversed undefined.
float fading(float start, float end, float x) { return 1.0 - smoothstep(start, end, x); }

// A bell that is 1 in the middle and 0 from the edge out; `sharpness` narrows it.
float bell(float squared, float sharpness) {
    return square(saturate(1.0 - squared)) / (1.0 + sharpness * squared);
}

// The sprite's light, hiding more of what is behind the brighter it is.
vec4 dense() { return vec4(sprite.colour, 0.012 * peak(sprite.colour)); }

vec4 glow(float squared) {
    float halo = bell(squared, 45.0), core = square(bell(squared, 50.0));
    vec3 white = vec3(4.0 * peak(sprite.colour) * core * core);
    return dense() * core + vec4(sprite.colour * (halo + 2.0 * core) + white, 0.0);
}

// Its halo hides what is behind, so that its colour holds against sunlit cloud. Far away, the halo
// is nearly all there is.
vec4 bolt(float squared, float along) {
    float body = square(1.0 - along), taper = 1.0 - 0.55 * along;
    squared /= taper * taper;
    float halo = bell(squared, 1.0 + 6.0 * sprite.actual) * body;
    float core = square(saturate(1.0 - 10.0 * squared)) * square(body);
    vec3 light = sprite.colour * halo * (1.0 + 2.0 * halo);
    light += 3.0 * sprite.actual * peak(sprite.colour) * core;
    return vec4(light, saturate((6.0 - 3.0 * sprite.actual) * halo) * (1.0 - sprite.state.x));
}

vec4 spark(float squared, float along) {
    return dense() * bell(squared, 1.0) * (1.0 - along) * 1.6;
}

// `age` is how hard it burns: a hard flame has a white core, beaded with shocks.
vec4 plume(float squared, float along, vec4 noise) {
    float width = (0.72 + 1.1 * along) * (1.0 - along * along * 0.8);
    squared /= square(min(width, 1.0));
    float flame = bell(squared, 5.0) * square(1.0 - along) * (1.0 + (0.05 + 0.3 * along) * noise.a);
    float beads = 0.65 + 0.35 * cos(along * 38.0);
    float core = bell(squared * (1.6 + 9.0 * along), 2.0) * square(saturate(1.0 - 1.3 * along));
    vec3 deep = sprite.colour * sqrt(sprite.colour / (peak(sprite.colour) + 1e-6));
    vec3 hot = (sprite.colour + 0.5 * peak(sprite.colour)) * (0.6 + 2.4 * sprite.state.x);
    vec3 light = 1.5 * deep * flame + hot * core * core * beads;
    return vec4(light, saturate(flame * peak(sprite.colour) / 20.0));
}

// From dull red through orange and yellow to white, as `heat` goes from 0 to 1.3.
vec3 incandescence(float heat) {
    float hot = heat * heat;
    return hot * vec3(1.0, 0.06 + 0.42 * hot, 0.003 + 0.13 * hot * hot) * (0.25 + 2.4 * hot * hot);
}

// The light that white smoke would give back, with its lumps lit from the Sun's side.
vec3 daylit(vec2 slope) {
    vec3 normal = normalize(vec3(sprite.at - slope, 0.75));
    return frame.sun_light / PI * square(0.5 + 0.5 * dot(normal, sprite.sun)) + 0.5 * frame.planet_light;
}

// How thick a billow is, which wears away into rags as it ages.
float billow(float squared, float age, vec4 noise) {
    return (1.0 - squared) * (1.0 + 0.3 * noise.r) - 0.22 - 0.3 * age + 0.1 * age * noise.a;
}

vec4 fire(float squared, vec4 noise) {
    float age = sprite.state.x, body = billow(squared, age, noise);
    float cover = smoothstep(0.0, 0.3 + 0.6 * age, body) * fading(0.55, 1.0, age);
    // A ball's rim and the tops of its lumps cool first. Flame lasts in the creases between them.
    float heat = 0.62 - 1.35 * age + 0.75 * (1.0 - squared) * (1.0 - 0.6 * age);
    heat += 0.05 * noise.a - (0.17 + 0.2 * age) * noise.r;
    heat *= fading(0.45, 0.9, age);
    vec3 smoke = mix(SOOT, ASH, smoothstep(0.3, 0.9, age)) * daylit(0.4 * noise.gb);
    return vec4(smoke + sprite.colour * incandescence(clamp(heat, 0.0, 1.3)), 0.94) * cover;
}

vec4 smoke(float squared, vec4 noise) {
    float age = sprite.state.x;
    float cover = smoothstep(0.0, 0.9, billow(squared, age, noise)) * (1.0 - age);
    return vec4(sprite.colour * daylit(0.3 * noise.gb), 1.0) * cover;
}

// Smooth and still glowing where it is new; lumpy, wandering and thin where it is old.
vec4 trail(float squared, float along, vec4 noise) {
    float age = saturate(mix(sprite.state.x, sprite.state.y, along)), torn = sqrt(age);
    float body = (1.0 - squared) * (1.0 + torn * (0.45 * noise.r + 0.15 * noise.a)) - 0.3 * torn;
    float cover = smoothstep(0.0, 1.1, body) * square(1.0 - age) * sprite.density;
    vec3 embers = vec3(40.0, 14.0, 3.0) * fading(0.0, 0.035, age);
    return vec4(VAPOUR * daylit(0.3 * torn * noise.gb) + embers, 0.85) * cover;
}

// A ripple that lights the six-sided cells it crosses.
vec4 shield(float squared, vec4 noise) {
    const vec2 period = vec2(1.0, sqrt(3.0));
    vec2 at = 5.5 * sprite.at + 9.0 * sprite.state.y;
    vec2 even = abs(mod(at, period) - 0.5 * period), odd = 0.5 * period - even;
    float outward = min(max(even.x, dot(even, 0.5 * period)), max(odd.x, dot(odd, 0.5 * period)));
    float walls = smoothstep(0.34, 0.5, outward);
    float behind = 0.2 + 0.9 * sqrt(sprite.state.x) - sqrt(squared);
    float ripple = smoothstep(-0.12, 0.03, behind) * exp(-3.0 * max(behind, 0.0));
    float light = (0.25 + 2.2 * walls * walls) * ripple * saturate(1.0 - squared);
    light *= 1.0 + 0.25 * noise.a;
    return dense() * light;
}

vec4 ring(float squared, vec4 noise) {
    float thinness = (7.0 - 1.8 * clamp(noise.a, -2.0, 2.0)) * (1.0 + 3.0 * sprite.state.x);
    float front = fading(0.96, 1.0, squared) * pow(saturate(squared), thinness);
    return vec4(sprite.colour * front * square(1.0 - sprite.state.x), 0.0);
}
