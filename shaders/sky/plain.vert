// For a software rasteriser: a web of rings over the planet, with the air worked out at its knots.
#define dFdx(value) (0.0 * (value))  // a vertex has no neighbours
#define dFdy(value) (0.0 * (value))
#include "common/view.glsl"
#include "sky/plain.glsl"
#include "sky/sightline.glsl"
#include "sky/clouds.glsl"
#include "sky/galaxy.glsl"
#if !GIANT
#include "sky/earth.glsl"
#endif

const int GROUND_RINGS = RINGS - 7;

// Rings crowd towards the horizon, and then spread out through the air.
float ring_angle(float ring, float pixel) {
    if (ring >= RINGS) return rim_angle(pixel);
    float sine = frame.planet_sine, limb = asin(sine), beyond = ring - GROUND_RINGS - 1.0;
    if (beyond < 0.0) {
        float miss = cos(0.5 * PI * pow(max(1.0 - ring / GROUND_RINGS, 1e-6), 1.3));
        return asin(sine * miss) * max(1.0 - pixel / limb, 0.0);
    }
    float height = SCALE_HEIGHT * beyond * (0.7 + 0.2 * beyond);
    float angle = max(asin(min(sine * (1.0 + height), 1.0)), limb + 0.8 * beyond * pixel);
    return min(angle + pixel, rim_angle(pixel));
}

vec4 place_of(vec3 up) {
    Spot spot = spot_at(rotate(frame.body_from_world, up));
    return vec4(spot.map, spot.tile);
}

void main() {
    int view = choose_view();
    float pixel = pixel_angle(view);
    vec2 first = vec2(quad_index() % FAN, quad_index() / FAN);
    vec2 knot = first + 0.5 + 0.5 * quad_corner();
    vec3 along = round_planet(ring_angle(knot.y, pixel), knot.x);
    Sightline line = follow(along, pixel);
    // The length of the direction tells the rasteriser how the ground is foreshortened.
    gl_Position = frame.clip_from_world[view] * vec4(along * max(line.reach, 1e-3), 0.0);

    // Each quad is kept to one side of the date line.
    vec3 near = follow(round_planet(ring_angle(first.y, pixel), first.x), pixel).up;
    plain.place = place_of(line.up);
    plain.place.xz -= round(plain.place.xz - place_of(near).xz);

    float sun = dot(line.up, frame.sun_direction), eye = line.steepness;
    float suns = look.light_planet * frame.sunshine, solid = suns * (1.0 - line.open) / PI;
    plain.air.rgb = suns * line.glow + line.open * VOID;
    plain.air.a = pixel * line.reach / max(eye, 0.25);
    plain.ground.rgb = solid * (through_air(sun) * saturate(sun) + skylight(sun)) * through_air(eye);
    plain.ground.a = 0.0;
#if !GIANT
    mat3 local = spot_at(line.up).local;
    vec3 to_eye = vec3((local * -along).xy, eye);
    float choppy = mix(0.046, 0.016, eye);
    plain.ground.a = 1.2 * glint(local * frame.sun_direction, to_eye, choppy) / max(sun, 0.05);
#endif
    vec3 aloft = through_high_air(CLOUD_HEIGHT, sun, eye);
    plain.cloud = solid * CLOUD_ALBEDO * (aloft * excess(sun + 0.03, 0.08) + skylight(sun));
}
