// What can be seen through: it adds light of its own, and lets through a share of each colour.
#include "common/view.glsl"
#include "decals/touch.glsl"
#include "hull/blemishes.glsl"
#include "hull/surface.glsl"
#include "light/lighting.glsl"
#include "shadow/sunlit.glsl"

layout(location = 0, index = 0) out vec4 radiance;
layout(location = 0, index = 1) out vec4 passed;

const float CABIN_RADIUS = 0.85;  // metres: about how far its walls are from the seat
const float ROOM_DEPTH = 4.0;     // the same, from a room's window
const float CRACK_DENSITY = 0.5;  // the share of light that a crack scatters
const float POLISH = 0.07;        // the roughness of glass

float cracked(Point point, Instance instance, float pixel) {
    float found = 0.0, away = length(point.position) + 1e-6;
    // A wreck's pane has taken a blow above the pilot's left eye.
    if (instance.style == STYLE_CABIN && instance.charred > 0.5 && point.position.z < 0.0) {
        found = cracks(point.position.xy / away - vec2(-0.22, 0.14), 0.3, pixel / away);
    }
#if DETAIL > 0
    for (Touch touch = decals_here(); next_decal(touch, instance, pixel);) {
        found = max(found, effects.decals * cracks(touch.at.xy, touch.decal.seed, touch.pixel));
    }
#endif
    return found;
}

// The probe saw the cabin from the seat, so aim it at where the mirrored ray meets the wall.
vec3 cabin_image(Facet facet) {
    vec3 ray = reflect(-facet.to_eye, facet.normal);
    float back = -dot(hull.world, ray), aside = dot(hull.world, hull.world) - back * back;
    vec3 wall = hull.world + ray * max(back + sqrt(max(square(CABIN_RADIUS) - aside, 0.0)), 0.1);
    if (shelter >= 1.0) wall = hull.world + ROOM_DEPTH * ray;
    // With no probe there is only an even glow to mirror, which would turn the night sky grey.
    return effects.reflections * image_at(hull.world, normalize(wall), facet.alpha, true);
}

void main() {
    Point point = this_point();
    Instance instance = this_instance();
    take_shelter(instance.style, instance.number);
    Material material = coat(point, instance);
    bool in_cabin = instance.style == STYLE_CABIN;
    float translucency = point.finish.g, pixel = sheet_at(point).pixel * sheet_at(point).size;
    bool tinted = code(translucency) > 0;
    vec3 normal = rotate(hull.orientation, point.normal), to_eye = normalize(hull.eye.xyz - hull.world);
    Facet facet = facet_of(vec3(0.0), tinted ? max(material.roughness, POLISH) : POLISH, 0.0, normal, to_eye);

    // The sun may be on either side. Dirt scatters most of its light onwards, the way it was going.
    float sun = sunlit(hull.world, dot(normal, frame.sun_direction) < 0.0 ? -normal : normal);
    float onwards = 0.07 / square(1.09 + dot(to_eye, frame.sun_direction));
    vec3 glint = unrotate(hull.orientation, to_eye + frame.sun_direction);
    float dust = look.glass_dirt * dirt(point, glint / (length(glint) + 1e-4), pixel);
    float crack = CRACK_DENSITY * cracked(point, instance, pixel * hull.eye.w);
    vec3 ambient = glow_at(hull.world, -normal, in_cabin) + 0.5 * lamplight(hull.world, normal) / PI;
    vec3 light = dust * (frame.sun_light * sun * onwards / PI + 0.3 * ambient);
    light += crack * (frame.sun_light * sun * min(onwards + 0.3, 1.0) / PI + ambient + 2.0);

    vec3 mirrored = sun * from_sun(facet), through = 1.0 - facet.specular;
    if (in_cabin && !tinted) {
        // It is coated. The cabin's lamps are wide, so their images are soft. All of that is faded
        // out by day, when it would only smudge the sky.
        Facet soft = facet;
        soft.alpha = 0.12;
        vec3 image = facet.specular * cabin_image(facet) + 0.45 * from_lamps(soft, hull.world);
        light += look.glass_mirror * (mirrored + image / (1.0 + 0.08 * luminance(frame.sun_light)));
        through = 0.98 - 0.6 * look.glass_mirror * facet.specular;
    } else {
        // A pane has two faces, and each reflects.
        light += 2.0 * (mirrored + from_all_round(facet, hull.world, 1.0, in_cabin) + from_lamps(facet, hull.world));
        vec3 falling = frame.sun_light * sun * abs(dot(normal, frame.sun_direction)) / PI + ambient;
        light += tinted ? material.albedo * (1.0 - translucency) * falling + material.emission : vec3(0.0);
        through *= tinted ? hue_of(point, instance) * translucency : vec3(1.0 - look.glass_outer_tint);
    }
    through *= saturate(1.0 - dust - crack);
    radiance = vec4(min(light, BRIGHTEST), 1.0 - peak(through));
    passed = vec4(through, peak(through));
}
