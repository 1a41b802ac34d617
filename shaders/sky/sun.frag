// The sun's disc, which air flattens. From close by it is dimmed to show its face. Its glare is
// the eye's, and drawn later.
#include "sky/air.glsl"
#include "sky/filter.glsl"

layout(binding = UNIT_GRAIN) uniform sampler2D grain;

flat in int view;

const float DISC = 40.0;  // times the sunlight; far short of the truth, to spare the bloom
const float SMALL = 0.006;  // radians, beyond which it gives no more light in all
const vec3 FACE_ON = vec3(105.0, 62.0, 22.0);  // the least radiance

float off_globe(vec3 along) { return atan(length(cross(along, globe.direction)), dot(along, globe.direction)); }

// Where a ray would have gone, were it not that air bends low rays more than high ones.
vec3 unbent(vec3 along) {
    float layer = globe.scale_height * tan(min(globe.limb, 1.57));
    vec2 heights = (vec2(off_globe(along), off_globe(frame.sun_direction)) - globe.limb) / layer;
    // `frame.sun_direction` is already lifted by the bend at its middle.
    vec2 bends = BEND * layer * exp(-max(heights, 0.0)) * (1.0 - globe.inside);
    vec3 up = normalize(frame.sun_direction * dot(frame.sun_direction, globe.direction) - globe.direction + 1e-9);
    return along - up * (bends.x - bends.y);
}

// The tile, laid on a ball from three sides.
vec4 mottling(vec3 up, float repeats) {
    vec3 shares = pow(abs(up), vec3(6.0));
    float level = log2(max(0.5 * repeats * length(fwidth(up)) * textureSize(grain, 0).x, 1.0));
    mat3x4 sides = mat3x4(
        textureLod(grain, repeats * up.yz, level), textureLod(grain, repeats * up.zx, level), textureLod(grain, repeats * up.xy, level));
    return 6.0 * ((sides - 0.5) * shares) / length(shares);
}

void main() {
    vec3 along = pixel_ray(view), toward = frame.sun_direction, clear = vec3(1.0);
    if (globe.opacity > 0.0 && has_air()) {
        clear = exp(-depth_beyond(along));
        along = normalize(unbent(along));
    }
    float pixel = pixel_angle(view), radius = max(frame.sun_radius, pixel);
    float angle = atan(length(cross(along, toward)), dot(along, toward));
    float inside = saturate((radius - angle) / pixel + 0.5);
    vec3 aside = (along - toward * dot(along, toward)) / sin(radius);
    float eye = sqrt(saturate(1.0 - dot(aside, aside)));
    // While it is coloured it is dimmed more than in life, or it would burn out to white.
    vec3 light = vec3(DISC * frame.sunshine * square(min(SMALL / radius, 1.0)) * (0.55 + 0.45 * eye));
    light *= mix(0.2, 1.0, square(square(clear.b))) * (1.0 - smoothstep(0.02, 0.07, radius));

    vec3 up = unrotate(frame.world_from_stars, aside - along * eye);
    vec4 broad = mottling(up, 0.35), fine = mottling(up, 2.5);
    float spot = smoothstep(2.3, 3.0, broad.w + 0.15 * fine.x + 0.6 - 3.0 * abs(abs(up.y) - 0.3));
    float heat = 0.07 * fine.y + 0.07 * fine.x + 0.05 * broad.x * (1.2 - eye) - 1.6 * spot;
    vec3 face = FACE_ON * exp((heat + 0.9 * (eye - 1.0)) * vec3(1.0, 1.6, 2.4));
    float beyond = max(angle / radius - 1.0, 0.0), flames = mottling(normalize(up), 0.8).w;
    vec3 corona = FACE_ON * vec3(0.3, 0.12, 0.08) * exp(-beyond * 70.0 * exp(-0.45 * flames));
    corona += FACE_ON * 0.07 * square(saturate(1.0 - beyond / 0.6)) / (1.0 + 12.0 * beyond);
    light = mix(corona * smoothstep(SMALL, 0.03, frame.sun_radius), light + face, inside);
    lay_over(frame.sun_colour * light, vec3(1.0 - inside), 1.0);
}
