// The sea's surface: what it mirrors and scatters, and how it tints the bed and whatever is sunk.
#include "light/lighting.glsl"
#include "nature/brine.glsl"
#include "nature/sea.glsl"
#include "nature/site.glsl"
#include "nature/wind.glsl"
#include "shadow/sunlit.glsl"
#include "sky/filter.glsl"
#include "sky/water.glsl"

layout(location = 0) uniform int has_mirror;
layout(binding = PICTURE_BED) uniform sampler2D bed;
layout(binding = PICTURE_WAVES) uniform sampler2D waves;
layout(binding = PICTURE_MIRROR) uniform sampler2DArray mirror;

const vec3 FOAM = vec3(0.92);
const float WET_SAND = 0.62;
const float BLUR = ANISOTROPIC != 0 ? 0.0 : -1.0;  // levels

// One train of waves, so many metres across the texture: its slope, then the lace of its foam.
vec3 train(vec2 at, float width, vec2 heading, float period) {
    mat2 turn = mat2(heading.y, heading.x, -heading.x, heading.y);
    vec4 texel = texture(waves, turn * at / width - vec2(0.0, fract(frame.clock / period)), BLUR);
    return vec3(2.0 * STEEPEST_GRAIN * (texel.xy - 127.5 / 255.0) * turn, texel.w);
}

// Each eye looks in its own picture for a point of the world that both agree on.
vec3 in_mirror(vec3 mirrored, vec3 up, float away) {
    vec3 sunk = sea.world + reflect(mirrored, up) * (1.0 + 0.35 * away);
    vec4 clip = frame.clip_from_world[sea.view] * vec4(sunk, 1.0);
    vec2 size = ceil(0.5 * frame.scene_size), uv = 0.5 + 0.5 * vec2(clip.x, -clip.y) / (MARGIN * max(clip.w, 1e-3));
    vec2 texel = clamp(uv * size, vec2(0.5), size - 0.5);
    return min(textureLod(mirror, vec3(texel / vec2(textureSize(mirror, 0).xy), sea.view), 0.0).rgb, 150.0);
}

void main() {
    vec2 at = map_from_world(sea.world).xz;
    vec3 up = map_up(), to_eye = eye_position(sea.view) - sea.world;
    float away = length(sea.world), steep = dot(to_eye = normalize(to_eye), up);
    float still = textureLod(bed, (at - vec2(WEST, NORTH)) / vec2(WIDE, LONG), 0.0).r;

    vec3 broad = train(at, 41.0, vec2(0.96, 0.28), 60.0), fine = train(at, 7.5, vec2(0.6, -0.8), 24.0);
    vec2 slope = 0.16 * broad.xy + 0.18 * fine.xy;
    float lace = 0.35 * broad.z + 0.65 * fine.z, dapple = fine.z;
#if DETAIL > 0
    vec3 finest = train(at, 3.3, vec2(-0.28, 0.96), 18.0);
    slope += 0.13 * finest.xy + 0.12 * train(at, 310.0, vec2(0.8, -0.6), 150.0).xy;
    lace = 0.55 * lace + 0.45 * finest.z;
    dapple = 1.9 * fine.z * finest.z + 0.15;
#endif
    slope *= mix(0.45, 1.0, saturate(still / 2.5));
    vec3 tilt = rotate(site.turn, vec3(slope.x, 0.0, slope.y)), normal = normalize(up - tilt);

    // Each wave runs up the beach and draws back, and leaves the sand dark.
    float along_shore = 1.3 * sin(0.11 * at.x) + 1.1 * sin(0.14 * at.y + 1.0);
    float depth = still + LAP * (0.55 * beat(6.0, along_shore) - 0.15 + 0.3 * (lace - 0.4));
    float wet = smoothstep(0.0, 0.02, depth), soaked = smoothstep(-LAP, -0.4 * LAP, still);
    float breaker = square(square(0.5 + 0.5 * beat(6.0, along_shore + 11.0 * depth + 1.0))) * saturate(1.0 - depth / 0.9);
    float froth = max(saturate(1.1 - depth / 0.2), 0.85 * breaker);
    float foam = wet * smoothstep(0.0, 0.3, 1.3 * lace + 0.9 * froth - 0.9) * saturate(3.0 * froth);

    float sunny = sunlit(sea.world, up), high = saturate(dot(up, frame.sun_direction));
    vec3 falling = sea.sky + sea.sun * high * sunny;
    // Waves too far off to be made out still tilt: they mirror less, and from higher up.
    float rough = smoothstep(15.0, 220.0, away);
    float cosine = saturate(dot(normal, to_eye)), grazing = square(square(1.0 - cosine)) * (1.0 - cosine);
    float fresnel = wet * (0.04 + mix(0.95, 0.36, rough) * grazing);
    vec3 mirrored = reflect(-to_eye, normalize(up - 0.55 * tilt));
    mirrored += up * max(0.01 + 0.1 * rough * rough - dot(mirrored, up), 0.0);
    vec3 image = near_seat(sea.image, sea.world, mirrored, 0.02, false);
    if (has_mirror != 0) image = mix(in_mirror(mirrored, up, away), image, 0.8 * rough * rough);

    vec3 aside = square_to(normal);
    mat3 axes = mat3(aside, cross(normal, aside), normal);
    float variance = mix(DETAIL == 0 ? 0.004 : 0.002, 0.02, saturate(0.14 * log2(1.0 + 0.12 * away)));
    vec3 glints = sea.sun * sunny * SUN_ON_WATER * glint(frame.sun_direction * axes, vec3((to_eye * axes).xy, cosine), variance) / PI;
#if DETAIL > 0
    falling += lamplight(sea.world, up);
    glints += from_lamps(facet_of(vec3(0.0), 0.2, 0.0, normal, to_eye), sea.world);
#endif

    // Light goes down to the bed, and comes back along the bent ray.
    float path = max(depth, 0.0) * (1.0 + inversesqrt(0.44 + 0.56 * steep * steep)) + 0.5 * wet;
    vec3 through = exp(-ABSORBED * path) * (1.0 - smoothstep(0.4, 0.9, still / DEEPEST));
    vec3 body = OPEN_SEA * (1.0 - through) * mix(falling, sea.sky + sea.sun * high, 0.6) / PI;
    body *= 1.0 + 1.5 * dot(tilt, to_eye);
    float caustics = 1.0 + 1.1 * (dapple - 0.4) * sunny * high * saturate(3.0 * depth) * saturate(1.5 - 0.3 * depth);
    through *= caustics * mix(1.0, WET_SAND, soaked) * (1.0 - fresnel) * (1.0 - foam);

    vec3 light = mix(body * (1.0 - fresnel) + fresnel * image + wet * glints, FOAM * falling / PI, foam);
    if (steep < 0.0) {
        // From beneath, the sky shows through a round window, and the rest mirrors the deep.
        through = vec3(smoothstep(0.55, 0.72, -dot(normalize(up - 2.0 * tilt), to_eye)));
        light = MURK * (1.0 - through) * falling * (0.6 + dapple) / PI;
    }
    light = min(light, BRIGHTEST) * sea.clear + sea.haze * max(1.0 - through, 0.0);
    lay_over(light, through, site.share);
}
