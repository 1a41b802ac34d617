// Land and sea. Blue Marble gives the colour; the chart, real coasts and hills; the tile, the rest.
#include "sky/globe.glsl"
#include "sky/water.glsl"

layout(binding = MAP_GROUND) uniform sampler2D ground;
layout(binding = MAP_REGIONS) uniform sampler2D regions;
layout(binding = MAP_CHART) uniform sampler2D chart;
layout(binding = MAP_TERRAIN) uniform sampler2D terrain;

const vec3 SILT = vec3(0.52, 0.42, 0.30);
const float LAND_GAIN = 1.18;
const vec3 DESERT_TINT = vec3(1.0, 1.04, 0.86);  // or blue haze would turn the deserts pink
const vec3 DEEP_SEA = vec3(0.002, 0.012, 0.040);
const vec3 SHELF_SEA = vec3(0.004, 0.030, 0.072);
const vec3 LAGOON = vec3(0.025, 0.200, 0.210);

// Reads a map of the chart's window. `trust` falls to 0 at its edge.
vec4 read_chart(sampler2D image, Spot spot, vec2 shift, out float trust) {
    const vec2 corner = vec2(CHART_WEST + 180.0, 90.0 - CHART_NORTH) / vec2(360.0, 180.0);
    const mat2 zoom = mat2(360.0 / CHART_WIDTH, 0.0, 0.0, 180.0 / CHART_HEIGHT);
    vec2 at = spot.map + map_scale(spot) * shift - corner;
    at = zoom * vec2(fract(at.x), at.y);
    trust = smoothstep(0.0, 0.03, min(min(at.x, 1.0 - at.x), min(at.y, 1.0 - at.y)));
    return filtered(image, spot, at, zoom * map_scale(spot));
}

// From -1 to 1, with a crisp change at 0 that magnification does not smear.
float crisp(float x) { return x * inversesqrt(1.0 + x * x); }

// The share of land, how near the shore is at sea, and the light and shade of real hills about 0.
// Off the chart, `coarse` serves.
vec3 read_shore(Spot spot, vec2 shift, float coarse, float fraying) {
    float trust;
    vec2 charted = read_chart(chart, spot, shift, trust).rg;
    // Shorelines were drawn with a pen, which fattens the land a little.
    float land = mix(coarse, charted.x, trust);
    float shore = land - 0.58 + fraying * land * (1.0 - land);
    float soft = clamp(spot.blur * mix(800.0, 2000.0, trust), 0.05, 0.4);
    return vec3(smoothstep(-soft, soft, shore), saturate(shore / 0.58 + 1.0), (charted.y - 0.5) * trust);
}

vec3 land_albedo(vec3 marble, vec4 relief, float rugged, float dry) {
    float bare = max(dry, smoothstep(0.3, 0.6, marble.b));
    // Woods keep to the heights and fields to the valleys; in a desert, dark rock stands over wadis.
    float fields = crisp(1.3 * (0.8 * relief.w - (0.3 + 1.5 * rugged) * relief.z));
    vec3 albedo = marble * exp(fields * mix(vec3(0.36, 0.22, 0.2), vec3(0.04, 0.05, 0.06), bare));
    albedo = mix(albedo, vec3(albedo.g) * vec3(0.95, 0.9, 0.62), 0.3 * (1.0 - bare));
    float rocky = dry * saturate(0.12 + 2.2 * rugged);
    albedo *= 1.0 - 0.28 * rocky * smoothstep(0.0, 1.2, relief.z);
    albedo = mix(albedo, SILT, 0.45 * rocky * smoothstep(0.5, 1.3, -relief.z));
    return min(albedo * LAND_GAIN * mix(vec3(1.0), DESERT_TINT, dry), 0.95);
}

vec3 sea_albedo(float shallow, float inshore) {
    vec3 water = mix(DEEP_SEA, SHELF_SEA, smoothstep(0.0, 0.3, shallow));
    return mix(water, LAGOON, max(smoothstep(0.3, 0.9, shallow), inshore));
}

// The light sent to the eye, where a white plain facing the sun would send `direct`. Directions
// are east, south and up.
vec3 surface_light(Spot spot, vec3 sun, vec3 eye, vec3 direct, vec3 ambient) {
    vec4 broad = read_tile(terrain, spot, vec2(0.0), 31.0);
    vec4 relief = 0.55 * broad + 0.75 * read_tile(terrain, spot, 0.00003 * broad.xy, 107.0);
    // Gullies and single fields, for an eye that is near enough to miss them.
    float near = 1.0 - smoothstep(0.00008, 0.0002, spot.blur);
    if (near > 0.0) relief += 0.55 * near * read_tile(terrain, spot, vec2(0.0), 347.0);
    // Reading a map from a little aside frays a magnified texel's edge along ridges and fields.
    vec4 marble = read_map(ground, spot, 0.00028 * relief.zw);
    vec3 charted = read_shore(spot, 0.00005 * relief.wz, marble.a, 0.45 * relief.z);
    vec3 region = read_map(regions, spot, 0.0008 * broad.wz).rgb;
    float rugged = region.r, shallow = region.g, dry = region.b;

    // Real hills and invented ones share their crests, so that the two read as one landscape.
    vec2 sunward = spot.to_tile * sun.xy / length(spot.to_tile[0]);
    float leaning = -dot(relief.xy, sunward) / (length(sunward) + 0.15);
    float hilly = 0.1 + 0.9 * saturate(1.7 * rugged);
    float modelling = crisp(0.9 * leaning + 9.0 * charted.z) * hilly * (0.2 + 0.3 * length(sun.xy));
    float sunlit = max(raking(sun.z) + modelling * smoothstep(-0.05, 0.2, sun.z), 0.0);
    vec3 on_land = land_albedo(marble.rgb, relief, rugged, dry) * (direct * sunlit + ambient);

    vec4 wind = read_tile(billows, spot, vec2(0.0), 19.0);
    // Sand and silt pale the water along a shore, in plumes.
    float inshore = square(marble.a) * (0.1 + 0.6 * dry) * smoothstep(0.0, 0.05, shallow);
    inshore += charted.y * square(saturate(0.25 + 0.2 * wind.w - 0.15 * broad.z));
    vec3 water = sea_albedo(shallow + 0.025 * wind.w, min(inshore, 1.0));
    // Slicks and the lee of a coast lie smooth: bright in the heart of the glint, dark round it.
    float slick = smoothstep(0.5, 1.7, wind.z + 0.4 * wind.w) + marble.a;
    float choppy = choppiness(eye.z) * exp(0.2 * wind.w + 0.07 * wind.x + 0.04 * relief.w - 0.55 * slick);
    vec3 at_sea = water * (direct * raking(sun.z) + ambient);
    at_sea += SUN_ON_WATER * direct * glint(sun, eye, choppy);
    return mix(at_sea, on_land, charted.x);
}
