// For a software rasteriser: a web of rings over the planet, with the air worked out at its knots.
#define dFdx(value) (0.0 * (value))  // a vertex has no neighbours
#define dFdy(value) (0.0 * (value))
#include "common/view.glsl"
#include "sky/plain.glsl"
#include "sky/sightline.glsl"
#include "sky/clouds.glsl"
#if !GIANT
#include "sky/earth.glsl"
#include "sky/cities.glsl"
#endif

const int GROUND_RINGS = RINGS - 11;

// Rings crowd towards the horizon, and then spread out through the air.
float ring_angle(float ring, float pixel) {
    if (ring >= RINGS) return rim_angle(pixel);
    float sine = frame.planet_sine, limb = asin(sine), beyond = ring - GROUND_RINGS - 1.0;
    if (beyond < 0.0) {
        float miss = cos(0.5 * PI * pow(max(1.0 - ring / GROUND_RINGS, 1e-6), 1.3));
        return asin(sine * miss) * max(1.0 - pixel / limb, 0.0);
    }
    float height = SCALE_HEIGHT * beyond * (0.235 + 0.105 * beyond);
    float angle = max(asin(min(sine * (1.0 + height), 1.0)), limb + (1.0 + 0.4 * beyond) * pixel);
    return min(angle, rim_angle(pixel));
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

    mat3 local = spot_at(line.up).local;
    vec3 sun = local * frame.sun_direction;
    Luminary key = luminary(sun, local * moon_direction());
    float high = key.direction.z, eye = line.steepness;
    float suns = look.light_planet * frame.sunshine, solid = suns * (1.0 - line.open) / PI;
    vec3 ambient = skylight(sun.z) + starlight();
    plain.air.rgb = suns * line.glow + line.open * empty_sky();
    plain.air.a = pixel * line.reach / max(eye, 0.25);
    vec3 direct = key.colour * through_air(high) * raking(high);
    plain.ground = vec4(solid * (direct + ambient) * through_air(eye), 0.0);
    vec3 aloft = key.colour * through_high_air(1.5 * CLOUD_HEIGHT, high, eye);
    plain.cloud = vec4(solid * cloud_albedo() * (aloft * cloud_facing(high) + ambient), 0.0);
#if !GIANT
    vec3 to_eye = vec3((local * -along).xy, eye);
    plain.ground.a = glint(key.direction, to_eye, choppiness(eye)) / max(raking(high), 0.05);
    plain.cloud.a = look.earth_cities * night_gain() * lamps_lit(sun.z) * (1.0 - line.open) * through_air(eye).r;
#endif
}
