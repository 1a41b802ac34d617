// Land and sea. Blue Marble gives the colour; the chart, real coasts and hills; the tile, the rest.
#include "sky/globe.glsl"

layout(binding = MAP_GROUND) uniform sampler2D ground;
layout(binding = MAP_REGIONS) uniform sampler2D regions;
layout(binding = MAP_CHART) uniform sampler2D chart;
layout(binding = MAP_TERRAIN) uniform sampler2D terrain;

const vec2 CHART_CORNER = vec2(CHART_WEST + 180.0, 90.0 - CHART_NORTH) / vec2(360.0, 180.0);
const vec2 CHART_ZOOM = vec2(360.0 / CHART_WIDTH, 180.0 / CHART_HEIGHT);
const vec3 DEEP_SEA = vec3(0.002, 0.013, 0.040);
const vec3 SHELF_SEA = vec3(0.004, 0.030, 0.060);
const vec3 LAGOON = vec3(0.025, 0.200, 0.210);

// Sunlight mirrored by waves whose slopes have this variance (Cox and Munk, 1954).
float glint(vec3 sun, vec3 eye, float variance) {
    vec3 facet = normalize(sun + eye);
    float upright = max(facet.z * facet.z, 1e-3);
    float share = exp((1.0 - 1.0 / upright) / variance) / (variance * upright * upright);
    float fresnel = 0.02 + 0.98 * pow(1.0 - saturate(dot(facet, eye)), 5.0);
    return share * fresnel / (4.0 * eye.z + 0.25) * smoothstep(0.0, 0.05, sun.z);
}

// The light sent to the eye, where a white plain facing the sun would send `direct`. Directions
// are east, south and up.
vec3 surface_light(Spot spot, vec3 sun, vec3 eye, vec3 direct, vec3 ambient) {
    vec4 broad = read_tile(terrain, spot, vec2(0.0), 31.0);
    vec4 relief = broad;
#if DETAIL > 0
    relief = 0.85 * broad + 0.5 * read_tile(terrain, spot, vec2(0.0), 113.0);
#endif
    // Fetching colour from a little aside frays a magnified texel's edge along ridges and fields.
    vec4 marble = read_map(ground, spot, 0.00032 * relief.zw);
    vec3 region = read_map(regions, spot, 0.0008 * broad.wz).rgb;
    float rugged = region.r, shallow = region.g, dry = region.b;

    vec2 on_chart = vec2(fract(spot.map.x - CHART_CORNER.x), spot.map.y - CHART_CORNER.y) * CHART_ZOOM;
    vec2 inset = min(on_chart, 1.0 - on_chart);
    vec2 charted = filtered(chart, spot, on_chart, map_scale(spot) * CHART_ZOOM).rg;
    float trust = smoothstep(0.0, 0.03, min(inset.x, inset.y));
    charted = mix(vec2(marble.a, 0.5), charted, trust);
    float soft = clamp(spot.blur * mix(450.0, 1100.0, trust), 0.04, 0.5);
    float shore = charted.x + 0.3 * relief.z * charted.x * (1.0 - charted.x);
    float land = smoothstep(0.5 - soft, 0.5 + soft, shore);

    float hilly = 0.03 + 0.3 * rugged;
    vec3 normal = normalize(vec3(-relief.xy * hilly, 1.0));
    float sand = dry * (1.0 - saturate(3.0 * rugged));
    float snow = smoothstep(0.3, 0.6, marble.b);
    vec3 mottle = relief.w * mix(vec3(0.2, 0.13, 0.11), vec3(0.035, 0.04, 0.045), max(dry, snow));
    vec3 albedo = marble.rgb * exp(mottle - relief.z * hilly * 0.55 + 3.2 * (charted.y - 0.5));
    vec3 on_land = min(albedo, 0.9) * (direct * saturate(dot(normal, sun)) + ambient);

    vec3 water = mix(DEEP_SEA, SHELF_SEA, smoothstep(0.0, 0.3, shallow));
    float reef = smoothstep(0.3, 0.9, shallow + 0.03 * broad.w);
    water = mix(water, LAGOON, max(reef, square(marble.a) * (0.12 + 0.5 * dry) * step(0.02, shallow)));
    vec4 wind = read_tile(billows, spot, vec2(0.0), 11.0);
    float mirrored = glint(sun, eye, 0.022 * exp(0.2 * wind.w + 0.12 * wind.z));
    vec3 at_sea = water * (direct * saturate(sun.z) + ambient) + direct * mirrored;
    return mix(at_sea, on_land, land);
}
