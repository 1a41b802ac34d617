// Lays the kept cubes over this frame's sky and planet, and blurs them for each gloss. The first
// cube is for the cabin, in its own axes; the second for all else, in the world's. A mirror's
// level leaves the sky out, for its reader to add sharply where the alpha says.
#include "common/cube.glsl"
#include "light/surroundings.glsl"

layout(local_size_x = GROUP, local_size_y = GROUP) in;
layout(binding = UNIT_OWN) uniform samplerCubeArray kept;
layout(binding = 0, rgba16f) writeonly uniform imageCubeArray mirror;
layout(binding = 1, rgba16f) writeonly uniform imageCubeArray glossy;
layout(binding = 2, rgba16f) writeonly uniform imageCubeArray rough;
layout(binding = 3, rgba16f) writeonly uniform imageCubeArray matt;

const int TAPS[4] = int[](1, 24, 64, 128);
const float DAYLIGHT = 2.0;  // in place of `earthshine`, under a sky that is bright all over

// The light of what is solid along a direction in the world; then how much of the sky shows.
vec4 solids(vec3 direction, bool in_cabin, float level) {
    vec4 outer = textureLod(kept, vec4(direction, 1.0), level);
    if (!in_cabin) return outer;
    vec4 riding = textureLod(kept, vec4(unrotate(cascades.riding, direction), 0.0), level);
    return vec4(riding.rgb, 0.0) + riding.a * outer;
}

// Under a GGX lobe seen head on, as in Karis, "Real Shading in Unreal Engine 4" (2013).
vec4 blurred(mat3 lobe, bool in_cabin, int level) {
    float alpha = square(level / 3.0), squared = alpha * alpha;
    vec4 solid = vec4(0.0);
    vec3 sky = vec3(1e-6), shown = vec3(0.0);
    for (int i = 0; i < TAPS[level]; i++) {
        float share = (i + 0.5) / TAPS[level] / (1.0 + squared);
        float cosine = 2.0 * (1.0 - share) / (1.0 + (squared - 1.0) * share) - 1.0;
        vec2 aside = sqrt(saturate(1.0 - cosine * cosine)) * vec2(cos(GOLDEN_ANGLE * i), sin(GOLDEN_ANGLE * i));
        vec3 direction = lobe * vec3(aside, cosine), beyond = cosine * surrounding_image(direction, 0.05);
        vec4 seen = solids(direction, in_cabin, min(level, 2));
        solid += cosine * vec4(seen.rgb, 1.0);
        sky += beyond;
        shown += beyond * seen.a;
    }
    // As a share of the open sky's light, so that with nothing near it is just what a far hull gets.
    vec3 open = surrounding_image(lobe[2], alpha);
    // Cloud leaves a planet's mean light nearly grey, where the eye expects its colour.
    vec3 hue = frame.planet_light / (peak(frame.planet_light) + 1e-6);
    vec3 gain = mix(look.probe_earthshine * hue * hue, vec3(DAYLIGHT), frame.in_air);
    if (in_cabin) open = mix(frame.sky_light, open, gain);
    return vec4(solid.rgb / solid.a + open * shown / sky, 0.0);
}

void main() {
    ivec3 texel = ivec3(gl_GlobalInvocationID);
    int level = 0;
    if (texel.y >= SIDE) {
        level = texel.x < SIDE / 2 ? 1 : texel.x < 3 * SIDE / 4 ? 2 : 3;
        texel.xy -= ivec2(SIDE - (2 * SIDE >> level), SIDE);
    }
    int side = SIDE >> level;
    if (max(texel.x, texel.y) >= side) return;

    bool in_cabin = texel.z < 6;
    vec3 axis = normalize(through_cube(texel.z % 6, (texel.xy + 0.5) / side));
    vec3 across = square_to(axis);
    mat3 lobe = mat3(across, cross(axis, across), axis);
    for (int i = 0; i < 3 && in_cabin; i++) lobe[i] = rotate(cascades.riding, lobe[i]);

    vec4 light = level == 0 ? solids(lobe[2], in_cabin, 0.0) : blurred(lobe, in_cabin, level);
    // Little that a pilot sees faces the glass, so what comes in by it is passed on to the rest.
    if (in_cabin && level > 1) light += look.probe_spill * blurred(-lobe, true, level);
    if (level == 0) imageStore(mirror, texel, light);
    else if (level == 1) imageStore(glossy, texel, light);
    else if (level == 2) imageStore(rough, texel, light);
    else imageStore(matt, texel, light);
}
