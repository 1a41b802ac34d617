// Each form's light, and how much it hides of what is behind it. All fall to nothing at the edge.
#include "particles/varyings.glsl"
#include "sprites/glows.glsl"
#include "sprites/softness.glsl"

layout(binding = UNIT_OWN) uniform sampler2D puffs;
layout(location = 0) out vec4 radiance;

// From dull red through orange and yellow to white, as `heat` goes from 0 to 1.3.
vec3 incandescence(float heat) {
    float hot = heat * heat;
    return hot * vec3(1.0, 0.06 + 0.42 * hot, 0.003 + 0.13 * hot * hot) * (0.25 + 2.4 * hot * hot);
}

// The light that white smoke would give back, with its lumps lit from the Sun's side.
vec3 daylit(vec2 slope) {
    vec3 normal = normalize(vec3(speck.at - slope, 0.75));
    return speck.sunlight * square(0.5 + 0.5 * dot(normal, speck.sun)) + speck.ambient * 1.4 * square(normal.z);
}

// How thick a billow is, which wears away into rags as it ages.
float billow(float squared, float age, vec4 noise) {
    return (1.0 - squared) * (1.0 + 0.3 * noise.r) - 0.22 - 0.3 * age + 0.1 * age * noise.a;
}

vec4 fire(float squared, float age, vec4 noise) {
    float cover = smoothstep(0.0, 0.3 + 0.6 * age, billow(squared, age, noise));
    // Once the flame is out, its smoke soon thins, or it would hide the fight.
    cover *= fading(0.4, 1.0, age) * (1.0 - 0.35 * smoothstep(0.35, 0.6, age)) * fading(0.8, 1.0, squared);
    // A ball's rim and the tops of its lumps cool first. Flame lasts in the creases between them.
    float heat = 0.62 - 1.35 * age + 0.75 * (1.0 - squared) * (1.0 - 0.6 * age);
    heat += 0.05 * noise.a - (0.17 + 0.2 * age) * noise.r;
    heat *= fading(0.45, 0.9, age);
    float albedo = mix(look.particles_soot, look.particles_ash, smoothstep(0.3, 0.9, age));
    vec3 flame = look.particles_flame * speck.colour * incandescence(clamp(heat, 0.0, 1.3));
    return vec4(albedo * daylit(0.4 * noise.gb) + flame, 0.94) * cover;
}

vec4 smoke(float squared, float age, vec4 noise) {
    float cover = smoothstep(0.0, 0.9, billow(squared, age, noise)) * fading(0.8, 1.0, squared);
    return vec4(speck.colour * daylit(0.3 * noise.gb), 1.0) * cover;
}

// A flake that tumbles, and glints when it turns the Sun to the eye.
vec4 chip(float age) {
    float seed = speck.state.y, angle = 20.0 * seed + (10.0 + 25.0 * seed) * age;
    vec3 normal = vec3(sin(angle), 0.0, cos(angle));
    normal *= normal.z < 0.0 ? -1.0 : 1.0;
    vec2 at = vec2(speck.at.x / (0.25 + 0.75 * normal.z), speck.at.y);
    float edge = max(abs(at.x + (seed - 0.5) * at.y) + 0.6 * abs(at.y), abs(at.y + 0.3 * at.x));
    float lit = saturate(dot(normal, speck.sun)), glint = square(square(square(square(lit))));
    vec3 light = speck.sunlight * (0.1 + lit + 6.0 * glint) + speck.ambient;
    return vec4(speck.colour * light, 1.0) * fading(0.6, 0.8, edge);
}

// White at its heart, and adding more than it hides, so that a crowd of them burns brighter.
vec4 ember(float squared, float along) {
    float heart = square(bell(squared, 8.0) * (1.0 - along));
    vec4 body = spark(speck.colour, squared, along) * (1.0 - along * along) / (1.0 + 2.0 * squared);
    return vec4(1.3 * body.rgb + 1.5 * heart * peak(speck.colour), 0.4 * body.a);
}

vec4 ring(float squared, float age, vec4 noise) {
    float thinness = (7.0 - 1.8 * clamp(noise.a, -2.0, 2.0)) * (1.0 + 3.0 * age);
    return vec4(speck.colour * fading(0.96, 1.0, squared) * pow(clamp(squared, 1e-6, 1.0), thinness), 0.0);
}

void main() {
    int form = speck.kind.x;
    float age = speck.state.x, squared = dot(speck.at, speck.at);
    // A billow's pattern swells as it rolls.
    vec2 uv = speck.at * vec2(1.0, sqrt(speck.state.w)) * (0.2 - 0.05 * age - 0.03 * (1.0 - squared));
    vec4 noise = 6.0 * texture(puffs, uv + speck.state.y * vec2(17.0, 31.0)) - 3.0;
    float along = (0.5 + 0.5 * speck.at.y) * (1.0 - 1.0 / speck.state.w);

    if (form == FORM_GLOW) radiance = glow(speck.colour, squared);
    else if (form == FORM_SPARK) radiance = ember(squared, along);
    else if (form == FORM_FIRE) radiance = fire(squared, age, noise);
    else if (form == FORM_SMOKE) radiance = smoke(squared, age, noise);
    else if (form == FORM_CHIP) radiance = chip(age);
    else radiance = ring(squared, age, noise);
    radiance = softened(max(radiance, 0.0) * speck.state.z, speck.position, speck.softness, speck.kind.y);
}
