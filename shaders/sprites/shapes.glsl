// Each shape's light, and how much it hides of what is behind it. All fall to nothing at the edge.
#include "common/maths.glsl"
#include "sprites/varyings.glsl"

const float SOOT = 0.012, ASH = 0.06;  // smoke's albedo when new, and once it has thinned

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

// From dull red through orange to yellow-white, as `heat` goes from 0 to 1.
vec3 incandescence(float heat) {
    float hot = heat * heat;
    return hot * vec3(1.0, 0.06 + 0.5 * hot, 0.002 + 0.1 * hot * hot) * (0.5 + 2.2 * hot * hot);
}

vec4 fire(float squared, vec4 noise) {
    float age = sprite.state.x;
    float body = (1.0 - squared) * (1.0 + 0.3 * noise.r) - 0.22 - 0.3 * age + 0.1 * age * noise.a;
    float cover = smoothstep(0.0, 0.25 + 0.7 * age, body) * fading(0.55, 1.0, age);
    // The tops of the billows cool first, and flame shows in the creases between them.
    float heat = 0.72 - 1.45 * age + 0.55 * min(body, 0.8);
    heat += 0.04 * noise.a - (0.16 + 0.2 * age) * noise.r;
    heat *= fading(0.5, 0.85, age);
    vec3 normal = normalize(vec3(sprite.at - 0.4 * noise.gb, 0.75));
    vec3 daylight = frame.sun_light / PI * square(0.5 + 0.5 * dot(normal, sprite.sun));
    vec3 smoke = mix(SOOT, ASH, smoothstep(0.3, 0.9, age)) * (daylight + 0.5 * frame.planet_light);
    return vec4(smoke + sprite.colour * incandescence(clamp(heat, 0.0, 1.3)), 0.94) * cover;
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
    float thinness = 7.0 - 1.8 * clamp(noise.a, -2.0, 2.0);
    float front = fading(0.93, 1.0, squared) * pow(saturate(squared), thinness);
    return vec4(sprite.colour * front * square(1.0 - sprite.state.x), 0.0);
}
