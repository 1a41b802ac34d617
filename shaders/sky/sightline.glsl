// Follows a ray to the planet, or through its limb and on to space. Lengths are in planet radii,
// and only angles are subtracted, so float32 is good to a metre on the ground.
#include "sky/air.glsl"
#include "sky/night.glsl"

layout(binding = MAP_GLOW) uniform sampler2D glow_table;

const float AIRGLOW_HEIGHT = 8.6 * SCALE_HEIGHT;

struct Sightline {
    float reach;      // to the ground, or to where it passes nearest
    vec3 up;          // there, in the world
    float steepness;  // its cosine at the ground
    float open;       // the share of the pixel that misses the ground
    vec3 seen;        // its optical depth
    vec3 glow;        // of the air, in suns
};

// See glow.comp for how the table is laid out.
vec3 air_glow(vec3 along, float miss, float height) {
    float across = 0.5 * distance(bearing(along), bearing(frame.sun_direction));
    float up = miss < 1.0 ? -sqrt(acos(miss) * 2.0 / PI) : sqrt(height / SKY_TOP);
    vec2 size = vec2(GLOW_COLUMNS, GLOW_ROWS);
    return textureLod(glow_table, (vec2(across, 0.5 + 0.5 * up) * (size - 1.0) + 0.5) / size, 0.0).rgb;
}

// A thin shell of oxygen that shines all night. It is brightest edge on, as a line over the limb.
float airglow(float miss, float edge) {
    float thin = 0.55 * SCALE_HEIGHT, wide = max(thin, edge);
    float below = (1.0 + AIRGLOW_HEIGHT - miss) / wide;
    float shell = exp(-square(min(below, 0.0))) * pow(1.0 + 2.0 * square(max(below, 0.0)), -0.4);
    return shell * sqrt(thin / wide);
}

Sightline follow(vec3 along, float pixel) {
    Sightline line;
    float centre = 1.0 / frame.planet_sine;
    float abeam = centre * dot(along, frame.planet_direction);  // where the ray passes the centre
    float miss = abeam > 0.0 ? centre * length(cross(along, frame.planet_direction)) : centre;
    line.steepness = sqrt(max((1.0 - miss) * (1.0 + miss), 0.0));
    line.reach = max(abeam - line.steepness, 0.0);
    line.up = normalize(along * line.reach - centre * frame.planet_direction);

    // The limb is softened to a pixel's width where it would be thinner, so that it cannot crawl.
    float edge = max(pixel * abeam, 1e-6);
    line.open = smoothstep(-edge, edge, miss - 1.0);
    float height = max(miss - 1.0, 0.0) * min(1.0, 1.5 * SCALE_HEIGHT / edge);
    // Past the horizon a ray meets the air on the far side too.
    float sides = 1.0 + (1.0 - smoothstep(0.0, 2.5 * sqrt(SCALE_HEIGHT), line.steepness));
    line.seen = sides * air_depth(height, line.steepness);
    line.glow = air_glow(along, miss, height);
    float dark = 1.0 - smoothstep(-0.3, 0.0, dot(line.up, frame.sun_direction));
    line.glow += look.air_glow * airglow(miss, edge) * dark * night_gain();
    return line;
}

// These take the cosines of the Sun and the eye from the zenith.
vec3 skylight(float sun) {
    // Under a low sun the whole sky is the lamp, and it is blue.
    float dusk = square(smoothstep(-0.2, 0.12, sun));
    return GAS * (0.2 * dusk + 0.25 * smoothstep(0.0, 0.4, sun));
}
vec3 through_air(float rising) { return exp(-0.5 * air_depth(0.0, rising)); }
vec3 through_high_air(float height, float sun, float eye) {
    return exp(-air_depth(height, sun) * mix(1.35, SUNWARD, saturate(2.0 * sun)) - 0.45 * air_depth(height, eye));
}

// The angle from the planet's centre at which its air ends and space is drawn.
float rim_angle(float pixel) {
    float air = asin(min(frame.planet_sine * (1.0 + SKY_TOP), 1.0));
    return min(air * 1.003 + 12.0 * pixel, 0.5 * PI);
}

// The direction at `angle` from the planet's centre, so many `FAN`ths of a turn round it.
vec3 round_planet(float angle, float steps) {
    vec3 down = frame.planet_direction;
    vec3 aside = normalize(
        abs(down.y) > 0.5 ? vec3(0.0, down.z, -down.y) : vec3(down.z, 0.0, -down.x));
    float turn = 2.0 * PI / FAN * mod(steps, FAN);
    return down * cos(angle) + (aside * cos(turn) + cross(down, aside) * sin(turn)) * sin(angle);
}
