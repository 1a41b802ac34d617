// Follows a ray to `globe`, or through its air and on to space. Lengths are in its radii, and no
// two large ones are subtracted, so float32 is good to a metre on the ground.
#include "sky/air.glsl"
#include "sky/night.glsl"

layout(binding = UNIT_AIR) uniform sampler2DArray glow_table;

const float AIRGLOW_HEIGHT = 8.6;  // in scale heights

struct Sightline {
    float reach;      // to the ground, or to where it passes nearest
    vec3 up;          // there, in the world
    float steepness;  // its cosine at the ground
    float open;       // the share of the pixel that misses the ground
    vec3 before;      // the optical depth as far as the ground
    vec3 seen;        // and right through
    vec3 glow;        // of the air, in suns
    vec2 in_table;
};

vec3 read_glow(vec2 at, float layer) {
    vec2 size = textureSize(glow_table, 0).xy;
    vec3 glow = textureLod(glow_table, vec3((at * (size - 1.0) + 0.5) / size, layer), 0.0).rgb;
    return has_air() ? glow : vec3(0.0);
}

// A thin shell of oxygen that shines all night. It is brightest edge on, as a line over the limb.
float airglow(float miss, float edge) {
    float thin = 0.55 * globe.scale_height, wide = max(thin, edge);
    float below = (1.0 + AIRGLOW_HEIGHT * globe.scale_height - miss) / wide;
    float shell = exp(-square(min(below, 0.0))) * pow(1.0 + 2.0 * square(max(below, 0.0)), -0.4);
    return globe.airglow * shell * sqrt(thin / wide) * (1.0 - 0.9 * globe.inside);
}

Sightline follow(vec3 along, float pixel) {
    Sightline line;
    float centre = 1.0 + globe.altitude, tangent = globe.altitude * (1.0 + centre);  // squared
    float cosine = dot(along, globe.direction), sine = length(cross(along, globe.direction));
    float abeam = centre * max(cosine, 0.0);  // where the ray passes the centre
    float miss = cosine > 0.0 ? centre * sine : centre;
    line.steepness = sqrt(max(centre < 1.01 ? abeam * abeam - tangent : (1.0 - miss) * (1.0 + miss), 0.0));
    line.reach = min(abeam, tangent / max(abeam + line.steepness, 1e-9));
    line.up = normalize(along * line.reach - centre * globe.direction);

    // The limb is softened to a pixel's width where it would be thinner, so that it cannot crawl.
    float over = atan(sine, cosine) - globe.limb, edge = max(pixel * abeam, 1e-6);
    float resolved = min(1.0, 1.5 * globe.scale_height / edge);
    line.open = smoothstep(-pixel, pixel, over);
    vec3 behind = air_depth(globe.altitude, abs(cosine));
    line.before = max(air_depth(0.0, line.steepness) - behind, 0.0);
    line.seen = cosine > 0.0 ? max(2.0 * air_depth(max(miss - 1.0, 0.0) * resolved, 0.0) - behind, 0.0) : behind;

    // See glow.comp for how the table is laid out.
    float high = saturate(over * resolved / max(globe.top - globe.limb, 1e-9)), spacing = row_spacing();
    float up = sqrt(high / (spacing + high * (1.0 - spacing)));
    if (line.steepness > 0.0) up = -sqrt(asin(min(line.steepness, 1.0)) * 2.0 / PI);
    line.in_table = vec2(0.5 * distance(bearing(along), bearing(globe.sun)), 0.5 + 0.5 * up);
    float bold = earthliness() * smoothstep(6.0, 14.0, globe.limb / pixel);
    line.glow = read_glow(line.in_table, 0.0) * mix(1.0, sqrt(resolved), line.open * (1.0 - bold));
    float dark = 1.0 - smoothstep(-0.3, 0.0, dot(line.up, globe.sun));
    line.glow += look.air_glow * airglow(miss, edge) * dark * night_gain();
    return line;
}

// The direction at `angle` from an axis, so many `steps` of a `fan` round it.
vec3 round_axis(vec3 axis, float angle, float steps, float fan) {
    vec3 aside = normalize(abs(axis.y) > 0.5 ? vec3(0.0, axis.z, -axis.y) : vec3(axis.z, 0.0, -axis.x));
    float turn = 2.0 * PI / fan * mod(steps, fan);
    return axis * cos(angle) + (aside * cos(turn) + cross(axis, aside) * sin(turn)) * sin(angle);
}

// The angles from the globe's centre that take in all its ground, and all its air.
float ground_rim(float pixel) { return globe.limb + 0.0015 * sin(2.0 * globe.limb) + 1.5 * pixel; }
float air_rim(float pixel) { return min(globe.top * 1.003 + 12.0 * pixel, PI); }
