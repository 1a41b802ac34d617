// The lights of towns. The maps say where people live; the tile gives them streets.
#include "sky/earth.glsl"
#include "sky/night.glsl"

layout(binding = MAP_LIGHTS) uniform sampler2D lights;
layout(binding = MAP_CHART_LIGHTS) uniform sampler2D chart_lights;
layout(binding = MAP_STREETS) uniform sampler2D streets;

const float HALO = 0.0022;  // how far haze and cloud spread a town's light, in radians

// `sun` is its cosine from the zenith.
float lamps_lit(float sun) { return 1.0 - smoothstep(-0.11, -0.01, sun); }

// `people` is 1 in a city. The densest are held back, so that villages show beside them.
vec3 town_light(float people, float whiter) {
    float light = people * inversesqrt(0.25 + people);
    vec3 colour = mix(look.earth_old_lamps, look.earth_new_lamps, saturate(whiter + 0.3 * light - 0.2));
    return look.earth_cities * night_gain() * light * colour;
}

// The tile's lamps, with a mean of 1; and how white they are, about 0.
vec2 street_plan(Spot spot, float repeats) {
    return filtered(streets, spot, spot.tile * repeats, spot.to_tile * repeats).rg * 6.0 - vec2(0.0, 3.0);
}

// Under a `cover` of cloud they dim, and melt into a glow.
vec3 city_light(Spot spot, float cover) {
    vec2 districts = street_plan(spot, 73.0), blocks = street_plan(spot, 367.0);
    float trust;
    float people = read_chart(chart_lights, spot, vec2(0.0), trust).r;
    if (trust < 1.0) people = mix(read_map(lights, spot, vec2(0.0)).r, people, trust);
    float ashore = read_shore(spot, vec2(0.0), 1.0, 0.0).x;

    spot.across += vec2(HALO, 0.0) * sign(spot.across.x + 1e-12);
    spot.down += vec2(0.0, HALO) * sign(spot.down.y + 1e-12);
    float spread = read_map(lights, spot, vec2(0.0)).r;
    // A country's lights gather into points, with darkness between; a city's run together.
    float lamps = districts.x * blocks.x;
    people *= ashore * mix(lamps * min(lamps, 2.5) * 0.6, 0.3 + 0.7 * lamps, saturate(people));
    people *= people / (people + 0.03 + 0.8 * min(spread, 0.2));
    vec3 halo = town_light(spread * spread / (spread + 0.2), 0.3) * (0.015 + 0.5 * cover * (1.15 - cover));
    return town_light(people, 0.15 + 0.3 * (districts.y + 0.5 * blocks.y)) * square(1.0 - cover) + halo;
}
