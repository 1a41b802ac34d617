// Land and sea. Blue Marble gives the colour; the chart, real coasts and hills; the tile, the rest.
#include "sky/globe.glsl"

layout(binding = MAP_GROUND) uniform sampler2D ground;
layout(binding = MAP_REGIONS) uniform sampler2D regions;
layout(binding = MAP_CHART) uniform sampler2D chart;
layout(binding = MAP_TERRAIN) uniform sampler2D terrain;

const vec2 CHART_CORNER = vec2(CHART_WEST + 180.0, 90.0 - CHART_NORTH) / vec2(360.0, 180.0);
const vec2 CHART_ZOOM = vec2(360.0 / CHART_WIDTH, 180.0 / CHART_HEIGHT);
const vec3 SILT = vec3(0.52, 0.42, 0.30);
const float LAND_GAIN = 1.22;
const vec3 DESERT_TINT = vec3(1.0, 1.0, 0.9);  // or blue haze would turn the deserts pink
const vec3 DEEP_SEA = vec3(0.002, 0.014, 0.052);
const vec3 SHELF_SEA = vec3(0.004, 0.030, 0.072);
const vec3 LAGOON = vec3(0.025, 0.200, 0.210);

// Sunlight mirrored by waves whose slopes have this variance (Cox and Munk, 1954).
float glint(vec3 sun, vec3 eye, float variance) {
    vec3 facet = normalize(sun + eye);
    float upright = max(facet.z * facet.z, 1e-3);
    float share = exp((1.0 - 1.0 / upright) / variance) / (variance * upright * upright);
    float fresnel = 0.02 + 0.98 * pow(1.0 - saturate(dot(facet, eye)), 5.0);
    // Towards the horizon waves hide each other, which bounds what would be 1 / (4 cos).
    return share * fresnel / mix(1.05, 4.25, eye.z) * smoothstep(0.0, 0.05, sun.z);
}

// From -1 to 1, with a crisp change at 0 that magnification does not smear.
float crisp(float x) { return x * inversesqrt(1.0 + x * x); }

// The share of land, and the light and shade of real hills about 0. Off the chart, `coarse` serves.
vec2 read_chart(Spot spot, vec2 shift, float coarse) {
    vec2 at = spot.map + map_scale(spot) * shift - CHART_CORNER;
    at = vec2(fract(at.x), at.y) * CHART_ZOOM;
    const mat2 zoom = mat2(CHART_ZOOM.x, 0.0, 0.0, CHART_ZOOM.y);
    vec2 charted = filtered(chart, spot, at, zoom * map_scale(spot)).rg;
    float trust = smoothstep(0.0, 0.03, min(min(at.x, 1.0 - at.x), min(at.y, 1.0 - at.y)));
    // Shorelines were drawn with a pen, which fattens the land a little.
    float shore = mix(coarse, charted.x, trust) - 0.58;
    float soft = clamp(spot.blur * mix(500.0, 1200.0, trust), 0.03, 0.4);
    return vec2(smoothstep(-soft, soft, shore), (charted.y - 0.5) * trust);
}

vec3 land_albedo(vec3 marble, vec4 relief, float rugged, float dry) {
    float bare = max(dry, smoothstep(0.3, 0.6, marble.b));
    // Woods and fields make patches; in a desert, dark rock stands over pale wadis.
    float fields = crisp(1.6 * (relief.w - 1.5 * rugged * relief.z));
    vec3 albedo = marble * exp(fields * mix(vec3(0.42, 0.27, 0.22), vec3(0.04, 0.05, 0.06), bare));
    float rocky = dry * saturate(0.08 + 2.2 * rugged);
    albedo *= 1.0 - 0.2 * rocky * smoothstep(0.0, 1.2, relief.z);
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
    vec4 relief = 0.75 * broad + 0.7 * read_tile(terrain, spot, 0.00003 * broad.xy, 107.0);
    // Reading a map from a little aside frays a magnified texel's edge along ridges and fields.
    vec4 marble = read_map(ground, spot, 0.00028 * relief.zw);
    vec2 charted = read_chart(spot, 0.00007 * relief.wz, marble.a);
    vec3 region = read_map(regions, spot, 0.0008 * broad.wz).rgb;
    float rugged = region.r, shallow = region.g, dry = region.b;

    // Real hills and invented ones share their crests, so that the two read as one landscape.
    vec2 sunward = spot.to_tile * sun.xy / length(spot.to_tile[0]);
    float leaning = -dot(relief.xy, sunward) / (length(sunward) + 0.15);
    float hilly = 0.1 + 0.9 * saturate(1.7 * rugged);
    float modelling = crisp(0.9 * leaning + 9.0 * charted.y) * hilly * (0.2 + 0.3 * length(sun.xy));
    float sunlit = max(sun.z + modelling * smoothstep(-0.02, 0.25, sun.z), 0.0);
    vec3 on_land = land_albedo(marble.rgb, relief, rugged, dry) * (direct * sunlit + ambient);

    vec4 wind = read_tile(billows, spot, vec2(0.0), 19.0);
    float inshore = square(marble.a) * (0.15 + 0.7 * dry) * smoothstep(0.0, 0.05, shallow);
    vec3 water = sea_albedo(shallow + 0.025 * wind.w, inshore);
    float choppy = mix(0.046, 0.016, eye.z) * exp(0.22 * wind.w + 0.16 * wind.z);
    vec3 at_sea = water * (direct * saturate(sun.z) + ambient);
    at_sea += 1.2 * direct * glint(sun, eye, choppy);
    return mix(at_sea, on_land, charted.x);
}
