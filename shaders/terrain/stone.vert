// Places a corner of a rock in one view. It takes its colour and its skyline from the ground by it.
#include "common/view.glsl"
#include "terrain/shapes.glsl"
#include "terrain/varyings.glsl"
#ifndef UNLIT
#include "terrain/daylight.glsl"
#endif

layout(location = 0) uniform int shelf;
invariant gl_Position;

const vec3 GRANITE = vec3(0.2, 0.19, 0.17);

void main() {
    int view = choose_view();
    Stone stone = stones[shelf * MOST_STONES + gl_InstanceID / frame.views];
    float away = length(stone.place.xyz) / max(stone.place.w, 1e-6);
    Chip chip = chip_of(stone, gl_VertexID, DETAIL == 0 ? 1.0 : smoothstep(0.6 * NEAR_STONE, NEAR_STONE, away));
    vec3 world = stone.place.xyz + chip.offset;
    gl_Position = frame.clip_from_world[view] * vec4(world, 1.0);
#ifdef UNLIT
    soil.normal = chip.normal;
#else
    Site site = no_site();
    add_site(site, stone.bed, 1.0);
    vec4 dice = dice_of(stone.seed >> 4);
    vec3 up = rotate(land.world_from_body, chip.up), dust = site.colour.rgb * site.colour.rgb;
    vec3 albedo = mix(dust, vec3(luminance(dust)), 0.2 + 0.6 * dice.y);
    albedo = mix(albedo, GRANITE, site.kinds.z) * mix(0.45, 1.05, dice.x);
    // Dust lies on its top and is banked against its foot, where little light gets in.
    float height = dot(chip.own, chip.up) / stone.place.w, foot = 1.0 - smoothstep(-0.3, 0.15, height);
    albedo = mix(albedo, dust, max(0.8 * foot, 0.5 * site.kinds.x * smoothstep(0.6, 1.0, dot(chip.normal, up))));
    vec2 outlook = outlook_of(site, stone.face, chip.up) * vec2(1.0, 1.0 - 0.5 * foot);
#if DETAIL == 0
    light_vertex(world, up, chip.normal, albedo, outlook, 0.0, vec3(0.0), length(stone.place.xyz) + stone.place.w);
    soil.pattern = vec4(0.3 * (chip.own.xy + 0.7 * chip.own.z) / stone.place.w, 1.0, 0.0);
#else
    light_vertex(world, chip.normal, outlook);
    soil.normal = chip.normal;
    soil.up = up;
    soil.across = dust;
    soil.local = chip.own / (5.0 * sqrt(stone.place.w)) + dice.xyz;
    soil.colour = vec4(sqrt(albedo), 0.0);
    soil.kinds = site.kinds;
    soil.tile = uvec4(0, 0, 0, view);
#endif
#endif
}
