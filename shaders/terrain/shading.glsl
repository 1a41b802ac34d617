// Lights a point of the ground or of a rock, and puts the air before it.
#include "common/view.glsl"
#include "light/lighting.glsl"
#include "occlusion/seen.glsl"
#include "shadow/sunlit.glsl"
#include "terrain/daylight.glsl"

struct Finish {
    vec3 albedo;
    vec3 normal;
    float roughness;
    float gloss;   // 1 for water and ice, which mirror; 0 for dust, which does not
    float sunny;   // the share of the sun that its own bumps let by
    float open;    // the same for the sky
    vec3 glow;
};

// Dust hides its own shadows from an eye that has the sun behind it, and so is bright to the limb.
float dusty(vec3 normal, vec3 to_eye) {
    float lit = saturate(dot(normal, frame.sun_direction)), behind = saturate(dot(to_eye, frame.sun_direction));
    return lit * (1.0 + 0.5 * behind * behind * (1.0 - lit) / (lit + 0.35));
}

vec4 shade(Finish finish, vec3 face, vec3 around) {
    int view = int(soil.tile.w);
    vec3 to_eye = normalize(eye_position(view) - soil.world), up = normalize(soil.up);
    Facet facet = facet_of(finish.albedo, finish.roughness, 0.0, finish.normal, to_eye);
    facet.diffuse = mix(finish.albedo, facet.diffuse, finish.gloss);

    float sun = finish.sunny * past_skyline(soil.sun.w) * sunlit(soil.world, face);
    sun *= saturate(12.0 * dot(face, frame.sun_direction) + 0.5);
    float open = finish.open * openness_seen(view), lit = saturate(dot(finish.normal, frame.sun_direction));
    vec3 sunned = facet.diffuse * mix(dusty(finish.normal, to_eye), lit, finish.gloss);
    sunned += finish.gloss * lit * highlight(facet, frame.sun_direction, SUN_SIZE);
    vec3 falling = soil.sky.rgb * soil.sky.w * (1.0 + 0.6 * dot(finish.normal - face, up));
    falling += soil.sun.rgb * bounced(around, up, finish.normal, soil.sky.w);

    vec3 light = (sun * soil.sun.rgb * sunned + open * facet.diffuse * falling) / PI + finish.glow;
    vec3 lamplit = facet.diffuse * lamplight(soil.world, finish.normal) / PI;
    if (finish.gloss > 0.0) {
        lamplit = mix(lamplit, from_lamps(facet, soil.world), finish.gloss);
        vec3 mirrored = reflect(-to_eye, finish.normal);
        mirrored = normalize(mirrored + up * max(0.02 + facet.alpha - dot(mirrored, up), 0.0));
        light += finish.gloss * open * facet.specular * sky_along(mirrored);
    }
    light += lamplit * mix(1.0, open, look.occlusion_of_lamps);
    return land.share * vec4(min(light * soil.clear + soil.haze, BRIGHTEST), 1.0);
}
