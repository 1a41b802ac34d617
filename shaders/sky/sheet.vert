// For a software rasteriser, cloud is one sheet, lit at the knots of a web. A last quad over the
// whole view is the mist within it.
#include "common/view.glsl"
#include "sky/deck.glsl"
#include "sky/sheet.glsl"

const float MIST = 0.05;  // half its thickness, in scale heights

vec4 place_of(vec3 up) {
    Spot spot = spot_of_width(rotate(globe.body_from_world, up), 0.0);
    return vec4(spot.map, spot.tile);
}

void main() {
    int view = choose_view();
    float height = DECK_MIDDLE * globe.scale_height, gap = height - globe.altitude, seat = globe.altitude;
    float farthest = gap > 0.0 ? sqrt(2.0 * height) + sqrt(2.0 * seat) : sqrt(-2.0 * gap);
    float near = 0.3 * abs(gap) + 0.01 * globe.scale_height;
    bool mist = quad_index() == FAN * BANDS;
    vec2 knot = vec2(quad_index() % FAN, quad_index() / FAN) + 0.5 + 0.5 * quad_corner();
    float sine = mist ? 0.0 : near * (pow(1.0 + min(farthest, 0.7) / near, knot.y / BANDS) - 1.0);
    float sunk = sine * sine / (1.0 + sqrt(1.0 - sine * sine));
    vec3 aside = round_axis(globe.direction, 0.5 * PI, knot.x, FAN);
    aside -= globe.direction * dot(aside, globe.direction);
    vec3 position = globe.radius * ((1.0 + height) * (aside * sine + globe.direction * sunk) - globe.direction * gap);
    gl_Position = frame.clip_from_world[view] * vec4(position, 1.0);

    vec3 up = normalize(on_globe(position));
    sheet.place = place_of(up);
    // Each quad is kept to one side of the date line.
    float middle = near * (pow(1.0 + min(farthest, 0.7) / near, (quad_index() / FAN + 0.5) / BANDS) - 1.0);
    vec3 within = normalize(round_axis(globe.direction, 0.5 * PI, quad_index() % FAN + 0.5, FAN) * middle - globe.direction);
    sheet.place.xz -= round(sheet.place.xz - place_of(within).xz);

    sheet.blur = 2.0 * pixel_angle(view) * length(position) / globe.radius;
    CloudLight light = cloud_light(up, height);
    Haze haze = haze_before(position);
    float facing = cloud_facing(dot(up, globe.sun)), under = smoothstep(-MIST, MIST, gap / globe.scale_height);
    vec3 white = 0.7 * (light.direct * facing + light.ambient);
    vec3 lining = light.direct * under * (mist ? 0.0 : silver_lining(normalize(position)));
    float shown = globe.deck * globe.loaded;
    sheet.thin = vec4((white + lining) * haze.clear + haze.light, shown * smoothstep(NEAREST, 20.0 * NEAREST, length(position)));
    sheet.thick = vec4(white * mix(1.1, 1.3 * GLOOM, under) * haze.clear + haze.light, 0.0);
    if (mist) {
        Spot spot = spot_of_width(rotate(globe.body_from_world, up), 0.00005);
        float cover = cloud_at(spot, climate_at(spot), vec2(0.0)).cover;
        sheet.thick.a = shown * smoothstep(0.1, 0.8, cover) * (1.0 - smoothstep(0.3 * MIST, MIST, abs(gap) / globe.scale_height));
        sheet.thin = vec4(sheet.thick.rgb, 0.0);
        gl_Position = vec4(quad_corner() * sign(sheet.thick.a), NEAR / NEAREST, 1.0);
    }
}
