// Marches through the layer in which clouds stand, on flat bases, as high as their tops.
#include "common/view.glsl"
#include "sky/deck.glsl"

layout(binding = UNIT_GRAIN) uniform sampler2D grain;

flat in int view;
layout(location = 0) out vec4 radiance;
layout(depth_less) out float gl_FragDepth;

const int STEPS = DETAIL > 1 ? 56 : 28;
const float SHORTEST = DETAIL > 1 ? 0.008 : 0.015, LONGEST = 1.8;  // of a step and of a march, in scale heights
const float CIRRUS_HEIGHT = 0.8;

float height_along(vec3 along, float reach) { return height_over_globe(along * reach * globe.radius); }
vec3 up_along(vec3 along, float reach) { return normalize(on_globe(along * reach * globe.radius)); }

vec4 hazed(vec4 cloud, vec3 along, float reach) {
    Haze haze = haze_before(along * reach * globe.radius);
    return vec4(cloud.rgb * haze.clear + haze.light * cloud.a, cloud.a);
}

// As `read_tile`, for a spot so wide, at a fraction of the cost.
vec4 billows_at(Spot spot, vec2 shift, float repeats, float width) {
    float texels = width * repeats * length(spot.to_tile[0]) * textureSize(grain, 0).x;
    return 6.0 * textureLod(grain, (spot.tile + spot.to_tile * shift) * repeats, log2(max(texels, 1.0))) - 3.0;
}

vec4 climate_near(Spot spot) {
    vec2 shift = 0.0005 * billows_at(spot, vec2(0.0), BROAD_BILLOWS, spot.blur).xw;
    return read_map(weather, spot, shift);
}

// As a share of the layer. A heap is round on top.
float top_of(Cloud cloud) { return clamp(0.05 + 0.85 * sqrt(max(cloud.top, 0.0)), 0.1, 0.97); }

// The heaped cloud between two points of a ray. `depth` is how far off most of it is.
vec4 heaps(vec3 along, float from, float to, float pixel, out float depth) {
    float base = DECK_BASE * globe.scale_height, thickness = (DECK_TOP - DECK_BASE) * globe.scale_height;
    float span = min(to - from, LONGEST * globe.scale_height + 0.3 * from);
    vec3 up = up_along(along, from);
    Spot spot = spot_of_width(rotate(globe.body_from_world, up), pixel * from);
    vec3 ahead = spot.local * rotate(globe.body_from_world, along), sun = spot.local * rotate(globe.body_from_world, globe.sun);
    vec4 climate = climate_near(spot), sum = vec4(0.0);
    CloudLight light = cloud_light(up, base + 0.6 * thickness);
    float lining = silver_lining(along), facing = cloud_facing(sun.z), last = 0.0;
    float crowded = 1.0 - saturate(4.0 * from / span), shortest = max(SHORTEST * globe.scale_height, pixel * from);
    depth = 0.0;
    for (int i = 1; i <= STEPS && sum.a < 0.99 && last < span; i++) {
        // Steps are short near the seat, and each sees only forms as large as itself.
        float share = float(i) / STEPS, next = max(span * share * mix(1.0, share, crowded), last + shortest);
        float width = max(0.7 * pixel * (from + last), (next - last) * length(ahead.xy));
        float stride = min(next, span) - last, reach = last + 0.5 * stride;
        float high = (height_along(along, from + reach) - base) / thickness;
        last = next;
        vec2 shift = ahead.xy * reach;
        vec4 broad = billows_at(spot, shift, BROAD_BILLOWS, width), fine = billows_at(spot, shift, FINE_BILLOWS, 2.0 * width);
        if (cloud_of(climate, broad, fine + 0.5, 0.0).cover < 0.02) continue;
        // Rags lean with height, or a cloud's sides would be fluted.
        vec4 rags = 0.45 * billows_at(spot, shift + 0.6 * high * thickness, RAGS, 0.8 * width).xxzw;
        Cloud cloud = cloud_of(climate, broad, fine + rags, 0.5 * width);
        float top = top_of(cloud), soft = 0.05 + stride * abs(ahead.z) / thickness;
        float within = smoothstep(-soft, soft, top - high) * smoothstep(-soft, soft, high - 0.22 * (1.0 - cloud.cover) - 0.03);
        float dense = -log(1.0 - 0.99 * cloud.cover) * (0.5 + 2.0 * cloud.cover) / top;
        float hides = (1.0 - sum.a) * (1.0 - exp(-dense * within * stride / thickness));
        if (hides < 0.002) continue;

        // It is in the shade of whatever stands higher than a ray to the sun, a little way off.
        vec4 sunward = billows_at(spot, shift + 0.3 * thickness * sun.xy, FINE_BILLOWS, 2.0 * width);
        Cloud beside = cloud_of(climate, broad, sunward + rags, 0.5 * width);
        float buried = max(top_of(beside) - min(high, top) - 0.15 * max(sun.z, 0.0), 0.0) * beside.cover;
        float direct = exp(-7.0 * buried), diffuse = mix(GLOOM, 1.0, exp(-4.0 * max(top - high, 0.0) * cloud.cover));
        float lit = 0.5 * direct * mix(facing, 1.0, 0.5 * globe.inside) + 0.5 * diffuse * facing;
        lit += lining * direct * square(1.0 - cloud.cover);
        sum += hides * vec4(0.78 * (light.direct * lit + light.ambient * (0.8 + 0.6 * diffuse)), 1.0);
        depth += hides * (from + reach);
    }
    depth = sum.a > 0.0 ? depth / sum.a : to;
    return sum.a > 0.0 ? hazed(sum / max(sum.a, 0.99), along, depth) : sum;
}

vec4 cirrus(vec3 along, float reach, float pixel) {
    vec3 up = up_along(along, reach);
    float slant = abs(dot(up, along));
    Spot spot = spot_of_width(rotate(globe.body_from_world, up), pixel * reach / max(slant, 0.2));
    vec4 fibres = billows_at(spot, vec2(0.0), 47.0, spot.blur) + 0.35 * billows_at(spot, vec2(0.0), 401.0, spot.blur).zzzz;
    float cover = cirrus_of(climate_near(spot), fibres) * (1.0 - 0.4 * globe.inside) * smoothstep(0.0, 0.2, reach / globe.scale_height);
    CloudLight light = cloud_light(up, CIRRUS_HEIGHT * globe.scale_height);
    float lit = cloud_facing(dot(up, globe.sun)) + silver_lining(along) * globe.inside;
    return hazed(cover * vec4(light.direct * lit + light.ambient, 1.0), along, reach);
}

void main() {
    vec3 ray = view_ray(view, gl_FragCoord.xy / frame.scene_size), along = normalize(ray);
    float pixel = pixel_angle(view), nearest = NEAREST / globe.radius, depth = 1.0;
    vec2 base = crossings(along, DECK_BASE * globe.scale_height), top = crossings(along, DECK_TOP * globe.scale_height);
    vec2 high = crossings(along, CIRRUS_HEIGHT * globe.scale_height), ground = crossings(along, 0.0);
    bool grounded = ground.y > ground.x && ground.x > 0.0, under = globe.altitude < DECK_BASE * globe.scale_height;
    float from = max(under ? base.y : top.x, nearest), to = !under && base.y > base.x && base.x > 0.0 ? base.x : top.y;

    vec4 sum = vec4(0.0);
    if (to > from && !(under && grounded)) sum = heaps(along, from, to, pixel, depth);
    bool over = high.x > 0.0;
    if (high.y > max(high.x, 0.0) && (over || !grounded)) {
        float reach = over ? high.x : high.y;
        vec4 veil = cirrus(along, reach, pixel);
        depth = sum.a > 0.02 ? depth : reach;
        sum = over ? veil + sum * (1.0 - veil.a) : sum + veil * (1.0 - sum.a);
    }
    radiance = sum * globe.deck * globe.loaded;
    gl_FragDepth = min(NEAR * length(ray) / (depth * globe.radius), gl_FragCoord.z);
}
