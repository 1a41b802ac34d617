// The ground, pixel by pixel: its detail by what it is made of, then water or lava over that.
#include "terrain/shading.glsl"
#include "terrain/surfaces.glsl"
#ifdef PAINTED
#include "terrain/painting.glsl"
#endif

layout(location = 0) out vec4 radiance;

const vec3 DEEP_ICE = vec3(0.25, 0.5, 0.72), FOAM = vec3(0.7);

void main() {
    measure_pixel();
    float away = length(soil.world), climb = fwidth(soil.local.z);
    vec3 face = normalize(soil.normal), up = normalize(soil.up);
    vec3 across = normalize(soil.across), down = cross(across, up);
    vec3 sun = frame.sun_direction * mat3(across, down, face);
    vec3 albedo = soil.colour.rgb * soil.colour.rgb;

    Coat coat = Coat(albedo, vec2(0.0), 1.0, 1.0, 0.0, 0.0);
    Texel middling = read_grain(crags, 6);
    coat.finely = 6.0 * (middling.own - 0.5) * within_sight(6, away);
    coat.patchy = 6.0 * (read_grain(crags, 9).own - 0.5) * within_sight(9, away);
    // Kinds meet along a ragged edge, and nothing loose lies on a cliff.
    float cliff = smoothstep(0.86, 0.7, dot(face, up));
    vec3 kinds = clamp(soil.kinds.xyz + (coat.patchy + coat.finely) * soil.kinds.xyz * (1.0 - soil.kinds.xyz), 0.0, 1.0);
    kinds *= vec3(1.0 - cliff, 1.0, 1.0 - cliff);
    float road = 0.0;
#ifdef PAINTED
    float painted;
    vec4 laid = paint_over(coat.albedo, soil.on_stencil, 0.25 * coat.patchy + 0.12 * coat.finely, painted);
    kinds = kinds * (1.0 - painted) + laid.xyz;
    road = laid.w;
#endif
    float sand = kinds.x, ice = kinds.y, turf = kinds.z, rock = saturate(1.0 - sand - ice - turf - road);
    float wind = land.airless != 0 ? 0.0 : 1.0, dune = sand * wind;
    float wet = soil.colour.a + 0.3 * middling.tone * within_sight(6, away) * soil.colour.a * (1.0 - soil.colour.a);
    float water = smoothstep(-1.0, 1.0, (wet - 0.5) / (fwidth(wet) + 0.02));

    float ledge = 0.0, gap = 0.0;
    if (water < 1.0) {
        float relief = 0.5 * rock + 0.24 * sand + 0.34 * ice + 0.25 * turf + 0.3 * cliff;
        float mottling = 0.085 - 0.02 * dune - 0.04 * ice + 0.02 * turf - 0.055 * road;
        float tone = roughen(coat, away, relief, mottling, mix(vec3(1.0, 0.95, 0.8), vec3(1.5, 1.0, 0.7), turf));
        sharpen(coat, tone, turf * smoothstep(20.0, 400.0, away));
        float stony = smoothstep(-0.8, 0.8, 0.7 * (coat.patchy + coat.finely) + 1.2 * rock - 0.7 * dune) * (1.0 - cliff) * (rock + sand + 0.3 * ice);
        strew(coat, 1, 0.35 * (rock + sand) + 0.1 * road + 0.55 * stony, away, sun);
        strew(coat, 3, stony, away, sun);
        ripple(coat, 3, dune * (1.0 - stony) * smoothstep(-2.6, 0.4, coat.patchy + coat.finely), away);
        ripple(coat, 7, 0.5 * dune * (1.0 - 0.7 * stony), away);
        float broken = max(ice, 0.5 * rock * wind * (1.0 - stony)) * mix(1.0, 0.3 * ice, smoothstep(-0.4, 1.2, coat.patchy));
        broken = max(broken, saturate(4.0 * soil.kinds.w));
        gap = shatter(coat, 5, broken, away) + shatter(coat, 9, max(ice, saturate(4.0 * soil.kinds.w)), away);
        coat.albedo *= mix(vec3(1.0), mix(vec3(0.25), DEEP_ICE, ice), saturate(gap));
        sow(coat, 2, turf, away);
        sow(coat, 5, 0.4 * turf, away);
        ledge = stratify(coat, cliff * (1.0 - 0.6 * ice) * mix(0.3, 1.0, wind), climb);
        coat.albedo *= 1.0 - 0.45 * smoothstep(0.02, 0.3, wet);
    }
    vec3 tilt = across * coat.slope.x + down * coat.slope.y - up * ledge;
    vec3 normal = normalize(face - tilt + face * dot(tilt, face));
    Finish finish = Finish(min(coat.albedo, 0.95), normal, 0.42, 0.7 * ice, coat.sunny, coat.open, vec3(0.0));

    if (soil.kinds.w > 0.0) {
        float molten = soil.kinds.w, throb = 1.0 + 0.08 * sin(frame.clock * PI / 3.0 + 3.0 * coat.patchy);
        float heat = saturate(molten * (0.3 + 1.3 * gap) + 0.5 * smoothstep(0.6, 1.4, molten + 0.25 * coat.patchy));
        finish.glow = embers(mix(heat * throb, 0.7 * molten, smoothstep(300.0, 5000.0, away)));
    }
    if (water > 0.0) {
        vec3 sea = swell(away);
        float foam = smoothstep(0.95, 0.5, wet) * smoothstep(0.2, 0.5, sea.z) * within_sight(7, away);
        finish.albedo = mix(finish.albedo, mix(albedo, FOAM, foam), water);
        finish.normal = normalize(mix(normal, up - across * sea.x - down * sea.y, water));
        // Waves too small to be seen spread the sun's image instead.
        finish.roughness = mix(0.42, mix(0.16, 0.4, smoothstep(2.0, 12.0, log2(away))), water);
        finish.gloss = mix(finish.gloss, 1.0 - foam, water);
        finish.sunny = mix(finish.sunny, 1.0, water);
    }
    radiance = shade(finish, face, albedo);
}
