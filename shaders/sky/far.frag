// A far world's portrait, with its phase, its rings and its planet's shadow.
#include "common/pinpoint.glsl"
#include "sky/far.glsl"
#include "sky/filter.glsl"
#include "sky/globe.glsl"
#include "sky/portraits.glsl"
#include "sky/ringlight.glsl"

const float EARTHSHINE = 0.004;

void main() {
    Far far = fars[distant.row];
    float out_by = length(distant.offset), inside = saturate((1.0 - out_by) / distant.pixel + 0.5);
    vec2 within = distant.offset * min(1.0, max(1.0 - 0.3 * distant.pixel, 0.5) / max(out_by, 1e-6));
    float eye = sqrt(saturate(1.0 - dot(within, within)));
    vec3 up = distant.axes * vec3(within, eye), sun = rotate(far.body_from_world, far.sun);
    float hidden = hidden_share(unrotate(far.body_from_world, up), far.shadow, far.sun, far.sun_radius);
    vec3 lit = mix(vec3(1.0), far.umbra, hidden) * dusty_light(dot(up, sun), eye, far.airless);
    if (far.rings.y > 0.0) lit *= past_rings(up, sun, distant.pixel, far.rings, far.ring_row);
    vec3 albedo = portrait_at(map_place(up), far.layer, distant.pixel / (0.5 + 0.5 * eye));
    vec4 seen = inside * vec4(albedo * (lit + EARTHSHINE) / PI, 1.0);

    if (far.rings.y > 0.0) {
        vec3 along = -distant.axes[2], from = distant.axes * vec3(distant.offset, 0.0);
        float reach = -from.y / (abs(along.y) < 1e-3 ? 1e-3 : along.y);
        vec3 point = from + reach * along;
        float blur = distant.pixel * length(vec2(1.0, dot(normalize(point), along) / max(abs(along.y), 0.03)));
        vec4 ring = ring_at(length(point), blur, far.rings, far.ring_row);
        ring = far.ring_share * ring_light(ring, point, along, sun, far.sun_radius, distant.pixel);
        seen = reach < 0.0 ? ring + seen * (1.0 - ring.a) : seen + ring * (1.0 - seen.a);
    }
    seen *= distant.disc;
    lay_over(far.suns * seen.rgb + distant.spot.rgb * pinpoint(distant.offset / distant.spot.w), vec3(1.0 - seen.a), 1.0);
}
