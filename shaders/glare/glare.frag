// The veil and the rays that an eye puts round a bright source.
#include "post/lens.glsl"

in vec2 offset;
flat in vec3 light;
flat in vec2 extent;
flat in float pixel;
layout(location = 0) out vec4 radiance;

const vec3 HEART = vec3(1.0, 0.9, 0.76), SKIRT = vec3(0.55, 0.72, 1.0);  // blue scatters farthest

#if DETAIL > 0
// Three long rays through the source, and shorter ones between them: a normal, and a length.
const vec3 RAYS[6] = vec3[](
    vec3(0.259, 0.966, 1.0), vec3(-0.707, 0.707, 0.7), vec3(0.966, 0.259, 0.8),
    vec3(-0.259, 0.966, 0.3), vec3(0.707, 0.707, 0.4), vec3(-0.966, 0.259, 0.25));

// One that is thinner than a pixel is dimmed instead.
float rays(float apart) {
    float wanted = 0.16 * extent.x + 0.004 * apart, width = max(wanted, 0.8 * pixel), sum = 0.0;
    for (int i = 0; i < RAYS.length(); i++) {
        float left = saturate(1.0 - apart / (RAYS[i].z * extent.y));
        sum += left * left * left / square(1.0 + square(dot(offset, RAYS[i].xy) / width));
    }
    return sum * wanted / width;
}

// Fine streaks, from -1 to 1, which fade before they are thinner than a pixel.
float streaks(float apart) {
    float turn = atan(offset.y, offset.x + 1e-9);
    float fine = sin(17.0 * turn + 2.0 * sin(5.0 * turn)) * sin(29.0 * turn + 3.0 * sin(7.0 * turn));
    return fine * smoothstep(6.0, 30.0, apart / pixel);
}
#endif

void main() {
    float apart = length(offset), near = inversesqrt(1.0 + square(apart / extent.x));
    float fading = square(saturate(1.0 - square(apart / extent.y)));
    vec3 glare = HEART * near * near * sqrt(near) + SKIRT * 0.0004 * fading;
#if DETAIL > 0
    if (fading == 0.0) discard;
    glare *= 1.0 + 0.25 * look.glare_rays * streaks(apart) * fading * fading;
    glare += 0.3 * look.glare_rays * rays(apart) * near * sqrt(near) * mix(SKIRT, HEART, sqrt(near));
    if (lens_share() > 0.0) glare += 0.0007 * lens_share() * look.lens_dirt * dirt(gl_FragCoord.xy / frame.scene_size);
#endif
    radiance = vec4(light * glare * fading, 0.0);
}
