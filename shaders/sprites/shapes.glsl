// Each shape's light, and how much it hides of what is behind it. All fall to nothing at the edge.
#include "sprites/glows.glsl"
#include "sprites/varyings.glsl"

// Its halo hides what is behind, so that its colour holds against sunlit cloud. Far away, the halo
// is nearly all there is; close by, it is a haze round a white core.
vec4 bolt(float squared, float along) {
    float body = square(1.0 - along), taper = 1.0 - 0.55 * along;
    squared /= taper * taper;
    float halo = bell(squared, 1.0 + 11.0 * square(sprite.actual)) * body;
    float core = square(saturate(1.0 - 14.0 * squared)) * square(body);
    vec3 light = sprite.colour * halo * (1.0 + 2.0 * halo);
    light += 3.0 * sprite.actual * peak(sprite.colour) * core;
    return vec4(light, saturate((6.0 - 4.6 * square(sprite.actual)) * halo) * (1.0 - sprite.state.x));
}

// `age` is how hard it burns. Inside a thin sheath is a white throat, then a row of shock cells.
vec4 plume(float squared, float along, vec4 noise) {
    float hard = sprite.state.x, left = 1.0 - along;
    float width = (0.72 + 1.1 * along) * (1.0 - along * along * 0.8);
    float sheath = bell(squared / square(min(width, 1.0)), 6.0) * left * left * sqrt(saturate(left));
    sheath *= 1.0 + (0.08 + 0.45 * along) * noise.a;
    float throat = square(bell(squared * (1.5 + 14.0 * along), 2.0) * saturate(1.0 - 3.0 * along));
    // A cell is a diamond: widest and brightest at its middle, and pinched between it and the next.
    float swell = 1.0 - abs(2.0 * fract(6.0 * along) - 1.0);
    float cell = saturate(1.0 - sqrt(squared) / (0.06 + 0.4 * swell * left));
    cell *= cell * (0.25 + swell) * square(saturate(1.0 - 1.15 * along)) * smoothstep(0.0, 0.05, along);
    vec3 deep = sprite.colour * sqrt(sprite.colour / (peak(sprite.colour) + 1e-6));
    vec3 hot = 1.1 * sprite.colour + 0.2 * peak(sprite.colour);
    vec3 light = 1.2 * deep * sheath + hot * ((1.5 + 4.0 * hard) * throat + 4.5 * hard * cell);
    return vec4(light, saturate(sheath * peak(sprite.colour) / 26.0));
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
    return dense(sprite.colour) * light;
}
