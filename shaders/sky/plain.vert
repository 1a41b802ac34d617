// For a software rasteriser: a web of rings over the globe, with the air worked out at its knots.
#include "common/view.glsl"
#include "sky/plain.glsl"
#include "sky/sightline.glsl"
#include "sky/clouds.glsl"
#include "sky/eclipse.glsl"
#if FACE == FACE_EARTH
#include "sky/cities.glsl"
#endif

// Rings crowd towards the horizon, and then spread out through the air.
float ring_angle(float ring, float pixel) {
#if ZONE == ZONE_GROUND
    if (ring >= GROUND_BANDS) return globe.limb + pixel;
    float share = max(1.0 - ring / (GROUND_BANDS - 1.0), 1e-6), limb = globe.limb;
    float from_afar = asin(globe.sine * cos(0.5 * PI * pow(share, 1.3)));
    return max(from_afar, 0.0) * max(1.0 - pixel / limb, 0.0);
#else
    float share = ring / AIR_BANDS, spacing = row_spacing(), rim = air_rim(pixel);
    share *= 0.18 + 0.82 * share;
    float angle = mix(globe.limb, globe.top, share * spacing / (1.0 - share * (1.0 - spacing)));
    return ring >= AIR_BANDS ? rim : min(max(angle, globe.limb + (1.0 + 0.4 * ring) * pixel), rim);
#endif
}

vec4 place_of(vec3 up) {
    Spot spot = spot_of_width(rotate(globe.body_from_world, up), 0.0);
    return vec4(spot.map, spot.tile);
}

void main() {
    int view = choose_view();
    float pixel = pixel_angle(view);
    vec2 first = vec2(quad_index() % FAN, quad_index() / FAN);
    vec2 knot = first + 0.5 + 0.5 * quad_corner();
    vec3 along = round_axis(globe.direction, ring_angle(knot.y, pixel), knot.x, FAN);
    Sightline line = follow(along, pixel);
    vec3 share = FACE == FACE_EARTH || ZONE == ZONE_AIR ? shade_in_air(line.up, 0.05) : vec3(1.0);
    plain.air = vec4(globe.suns * line.glow * share, pixel * line.reach / max(line.steepness, 0.25));
    plain.clear = line.open * exp(-line.seen);
    gl_Position = frame.clip_from_world[view] * vec4(along, 0.0);

#if ZONE == ZONE_GROUND
    mat3 local = spot_of_width(line.up, 0.0).local;
    vec3 sun = local * globe.sun, solid = globe.suns * (1.0 - line.open) / PI, clear = through(line.before);
    vec3 ambient = skylight(sun.z) * share + starlight();
    Luminary key = luminary(sun, local * globe.moon, share);
    float high = key.direction.z, eye = line.steepness;
#if FACE == FACE_EARTH
    // The length of the direction tells the rasteriser how the ground is foreshortened.
    gl_Position *= max(line.reach, 1e-6);
    // Each quad is kept to one side of the date line.
    vec3 near = follow(round_axis(globe.direction, ring_angle(first.y + 0.5, pixel), first.x + 0.5, FAN), pixel).up;
    plain.place = place_of(line.up);
    plain.place.xz -= round(plain.place.xz - place_of(near).xz);

    vec3 direct = key.colour * through_air(high) * raking(high), to_eye = vec3((local * -along).xy, eye);
    plain.ground.rgb = solid * (direct + ambient) * clear;
    plain.ground.a = glint(key.direction, to_eye, choppiness(eye)) / max(raking(high), 0.05);
    vec3 aloft = key.colour * through_high_air(1.5 * cloud_height(), high, eye);
    plain.cloud.rgb = solid * cloud_albedo() * (aloft * cloud_facing(high) + ambient);
    plain.cloud.a = look.earth_cities * night_gain() * lamps_lit(sun.z) * (1.0 - line.open) * clear.r;
#else
    plain.along = along;
    plain.direct = solid * clear * through_air(max(sun.z, 0.0));
    plain.ambient = solid * clear * (ambient + moonlight(sun.z) * saturate(dot(line.up, globe.moon)));
#endif
#endif
}
