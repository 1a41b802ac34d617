// Marches through the layer in which clouds stand, on flat bases, as high as their tops.
#include "common/view.glsl"
#include "sky/deck.glsl"

flat in int view;
layout(location = 0) out vec4 radiance;
layout(depth_less) out float gl_FragDepth;

const int STEPS = DETAIL > 1 ? 22 : 12;
const float LONGEST = 1.6;  // of a march, in scale heights
const float CIRRUS_HEIGHT = 0.8;

float height_along(vec3 along, float reach) { return height_over_globe(along * reach * globe.radius); }
vec3 up_along(vec3 along, float reach) { return normalize(on_globe(along * reach * globe.radius)); }

vec4 hazed(vec4 cloud, vec3 along, float reach) {
    Haze haze = haze_before(along * reach * globe.radius);
    return vec4(cloud.rgb * haze.clear + haze.light * cloud.a, cloud.a);
}

// The heaped cloud between two points of a ray. `depth` is how far off most of it is.
vec4 heaps(vec3 along, float from, float to, float pixel, out float depth) {
    float base = DECK_BASE * globe.scale_height, thickness = (DECK_TOP - DECK_BASE) * globe.scale_height;
    float span = min(to - from, LONGEST * globe.scale_height + 0.3 * from);
    vec3 up = up_along(along, from);
    Spot spot = spot_of_width(rotate(globe.body_from_world, up), pixel * from);
    vec3 ahead = spot.local * rotate(globe.body_from_world, along), sun = spot.local * rotate(globe.body_from_world, globe.sun);
    vec4 climate = climate_at(spot);
    CloudLight light = cloud_light(up, base + 0.6 * thickness);
    float lining = silver_lining(along), last = 0.0, crowded = 1.0 - saturate(4.0 * from / span);
    vec4 sum = vec4(0.0);
    depth = 0.0;
    for (int i = 1; i <= STEPS && sum.a < 0.99; i++) {
        // Steps are short near the seat, and each sees only forms as large as itself.
        float share = float(i) / STEPS, next = span * share * mix(1.0, share, crowded), stride = next - last;
        float reach = last + 0.5 * stride, high = (height_along(along, from + reach) - base) / thickness;
        last = next;
        spot.across = vec2(max(pixel * (from + reach), 0.6 * stride * length(ahead.xy)), 0.0);
        spot.down = spot.across.yx;
        vec4 broad = read_tile(billows, spot, ahead.xy * reach, BROAD_BILLOWS);
        Cloud cloud = near_cloud(spot, climate, broad, ahead.xy * reach);
        float top = clamp(0.12 + 0.8 * cloud.top, 0.12, 0.95), soft = 0.04 + 0.6 * stride * abs(ahead.z) / thickness;
        float within = smoothstep(-soft, soft, top - high) * smoothstep(0.0, 0.05, high - 0.1 * (1.0 - cloud.cover));
        float dense = -log(1.0 - 0.99 * cloud.cover) * (0.35 + 3.0 * cloud.cover) / top;
        float hides = (1.0 - sum.a) * (1.0 - exp(-dense * within * stride / thickness));
        if (hides < 0.002) continue;

        // It is in the shade of whatever stands higher than a ray to the sun, a little way off.
        float away = 0.22 * thickness;
        Cloud beside = near_cloud(spot, climate, broad, ahead.xy * reach + sun.xy * away);
        float buried = max(0.12 + 0.8 * beside.top - min(high, top) - 0.22 * max(sun.z, 0.0), 0.0) * beside.cover;
        float direct = exp(-6.0 * buried), diffuse = mix(GLOOM, 1.0, exp(-3.0 * max(top - high, 0.0) * cloud.cover));
        float lit = 0.5 * direct * mix(cloud_facing(sun.z), 1.0, 0.5 * globe.inside) + 0.5 * diffuse * cloud_facing(sun.z);
        lit += lining * direct * square(1.0 - cloud.cover);
        sum += hides * vec4(0.85 * (light.direct * lit + light.ambient * (0.8 + 0.6 * diffuse)), 1.0);
        depth += hides * (from + reach);
    }
    depth = sum.a > 0.0 ? depth / sum.a : to;
    return sum.a > 0.0 ? hazed(sum / max(sum.a, 0.99), along, depth) : sum;
}

vec4 cirrus(vec3 along, float reach, float pixel) {
    vec3 up = up_along(along, reach);
    float slant = abs(dot(up, along));
    Spot spot = spot_of_width(rotate(globe.body_from_world, up), pixel * reach / max(slant, 0.2));
    vec4 fibres = read_tile(billows, spot, vec2(0.0), 47.0) + 0.6 * read_tile(billows, spot, vec2(0.0), 401.0).zzzz;
    float cover = cirrus_of(climate_at(spot), fibres) * smoothstep(0.0, 0.1, reach / globe.scale_height);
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
