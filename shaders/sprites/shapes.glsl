// Each shape's light, and how much it hides of what is behind it. All fall to nothing at the edge.
#include "common/maths.glsl"
#include "sprites/varyings.glsl"

const float SOOT = 0.075;  // smoke's albedo

// A bell that is 1 in the middle and 0 from the edge out; `sharpness` narrows it.
float bell(float squared, float sharpness) {
    return square(saturate(1.0 - squared)) / (1.0 + sharpness * squared);
}

vec3 white_hot(float heat) { return sprite.colour + heat * peak(sprite.colour); }

vec4 glow(float squared) {
    return vec4(white_hot(1.5 * bell(squared, 160.0)) * bell(squared, 22.0), 0.0);
}

// Its halo hides what is behind, so that its colour holds against sunlit cloud.
vec4 bolt(float squared, float along) {
    float body = 1.0 - along * along, taper = 1.0 - 0.55 * along;
    squared /= taper * taper;
    float halo = bell(squared, 2.5) * body;
    float core = square(saturate(1.0 - 7.0 * squared)) * square(1.0 - along);
    return vec4(white_hot(1.6 * core) * halo, saturate(2.0 * halo) * (1.0 - sprite.state.x));
}

vec4 spark(float squared, float along) {
    return vec4(sprite.colour, 0.012 * peak(sprite.colour)) * bell(squared, 1.0) * (1.0 - along);
}

// `age` is how hard it burns: a hard flame has a white core, beaded with shocks.
vec4 plume(float squared, float along, vec4 noise) {
    float width = (0.72 + 1.1 * along) * (1.0 - along * along * 0.8);
    squared /= square(min(width, 1.0));
    float flame = bell(squared, 1.5) * square(1.0 - along) * (1.0 + (0.1 + 0.5 * along) * noise.a);
    float beads = 0.65 + 0.35 * cos(along * 38.0);
    float core = bell(squared * (1.6 + 9.0 * along), 2.0) * square(saturate(1.0 - 1.3 * along));
    vec3 light = sprite.colour * flame + peak(sprite.colour) * core * beads * (0.15 + sprite.state.x);
    return vec4(light, saturate(flame * peak(sprite.colour) / 40.0));
}

// From dull red through orange to yellow-white, as `heat` goes from 0 to 1.
vec3 incandescence(float heat) {
    float hot = heat * heat;
    return hot * vec3(1.0, 0.07 + 0.5 * hot, 0.005 + 0.2 * hot * hot) * (1.0 + 0.6 * hot);
}

vec4 fire(float squared, vec4 noise) {
    float age = sprite.state.x;
    float body = (1.0 - squared) * (1.0 + 0.3 * noise.r) - 0.22 - 0.3 * age + 0.1 * age * noise.a;
    float cover = smoothstep(0.0, 0.25 + 0.7 * age, body) * smoothstep(1.0, 0.55, age);
    // The tops of the billows cool first, and flame shows in the creases between them.
    float heat = (1.0 - 1.75 * age) * (0.72 + 0.5 * body) - (0.05 + 0.3 * age) * noise.r + 0.05 * noise.a;
    vec3 normal = normalize(vec3(sprite.at - 0.4 * noise.gb, 0.75));
    vec3 daylight = frame.sun_light / PI * square(0.55 + 0.45 * dot(normal, sprite.sun));
    vec3 smoke = SOOT * (daylight + 0.5 * frame.planet_light);
    return vec4(smoke + sprite.colour * incandescence(clamp(heat, 0.0, 1.25)), 0.94) * cover;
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
    float light = (0.22 + 1.5 * walls) * ripple * saturate(1.0 - squared) * (1.0 + 0.25 * noise.a);
    return vec4(sprite.colour, 0.025 * peak(sprite.colour)) * light;
}

vec4 ring(float squared, vec4 noise) {
    float front = smoothstep(1.0, 0.93, squared) * pow(saturate(squared), 7.0 - 1.8 * clamp(noise.a, -2.0, 2.0));
    return vec4(sprite.colour * front * square(1.0 - sprite.state.x), 0.0);
}
