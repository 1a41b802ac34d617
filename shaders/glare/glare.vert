// A quad round each source that dazzles: first the Sun, then the lamps, then the sprites.
// Each eye judges for itself what hides a source.
#include "exposure/exposure.glsl"
#include "glare/occlusion.glsl"
#include "light/lamps.glsl"

out vec2 offset;        // from the source, as tangents along the seat's axes
flat out vec3 light;    // the veil's radiance at the source
flat out vec2 extent;   // the radius of the veil's core, and of the quad
flat out float pixel;

const float OWN_SHIP = 10.0;  // metres; what is nearer is fixed to the viewer, and would only tire
const float LEAST_CORE = 0.002, MOST_CORE = 0.012;  // radians
const float BULB = 0.15;  // the radius of any lamp's, in metres
const float FAINTEST = 0.012;  // the exposed level of a glare that is left out
const float SUN_REACH = DETAIL > 0 ? 0.7 : 0.3, MOST_REACH = 0.2;

struct Source {
    vec4 place;
    vec3 light;
    float radius;  // in metres
};
const Source NOTHING = Source(vec4(0.0), vec3(0.0), 0.0);

#if DETAIL > 0
// A nozzle dazzles one who looks up it. Its glare falls with distance and not with the square,
// or only the nearest would have any.
Source thruster(Sprite plume) {
    if (plume.shape != SHAPE_PLUME) return NOTHING;
    vec3 aft = normalize(plume.stretch + 1e-9);
    vec3 place = plume.position + frame.local_origin + 0.2 * plume.radius * aft;
    float away = length(place) + 1e-6, facing = smoothstep(-0.1, 1.0, -dot(aft, place) / away);
    float size = min(plume.radius / away / MOST_CORE, 1.0);
    return Source(vec4(place, 1.0), look.glare_thrusters * facing * size * plume.colour, 0.35 * plume.radius);
}

// A point light of a wide radius stands for a fire or a lit room, and has no bulb to see.
Source bulb(int index) {
    if (index >= lamp_count() || lamps[index].reach <= 0.0) return NOTHING;
    Lamp lamp = lamps[index];
    float away = length(lamp.position) + 1e-6, share = look.glare_lamps * square(min(lamp.radius / away, 1.0));
    share *= lamp.cone > -1.0 ? lamp_beam(lamp, -lamp.position / away) : 1.0 - smoothstep(0.5, 1.0, lamp.radius);
    return Source(vec4(lamp.position, 1.0), share * lamp.colour, BULB);
}
#endif

void main() {
    int view = choose_view(), index = quad_index();
    vec3 toward = frame.sun_direction;
    // A rising Sun dazzles long before it gives much light.
    light = effects.glare * look.glare_sun * frame.sun_light * inversesqrt(max(sun_risen(), 0.04));
    extent = vec2(frame.sun_radius + 0.003, SUN_REACH);
    pixel = pixel_angle(view);
    // A sun that is near enough to have a face is shown dimmed, and so does not dazzle.
    if (index == 0) light *= sun_seen(view) * square(min(0.012 / max(frame.sun_radius, 1e-6), 1.0));
#if DETAIL > 0
    else {
        Source source = index <= MOST_LAMPS ? bulb(index - 1) : thruster(sprites[index - 1 - MOST_LAMPS]);
        float away = length(source.place.xyz) + 1e-6;
        light = effects.glare * source.light * smoothstep(OWN_SHIP, 1.4 * OWN_SHIP, away);
        float level = peak(light) * exposure() / FAINTEST;
        light *= smoothstep(1.0, 3.0, level);
        if (level > 1.0) light *= seen_share(view, source.place, source.radius / away, 2.0 * source.radius + 0.004 * away);
        toward = normalize(source.place.xyz - eye_position(view) + 1e-9);
        extent.x = clamp(source.radius / away, LEAST_CORE, MOST_CORE);
        extent.y = min(extent.x * (1.0 + 2.5 * sqrt(level)), MOST_REACH);
    }
#endif
    // The rays keep to the cabin, so both eyes see one star and tilting the head does not spin it.
    vec3 seat_back = frame.world_from_seat[2].xyz, halfway = normalize(toward - seat_back * 1.001);
    offset = extent.y * quad_corner();
    vec3 across = mat3(frame.world_from_seat) * vec3(offset, 0.0);
    gl_Position = frame.clip_from_world[view] * vec4(toward + reflect(across, halfway), 0.0);
    gl_Position.z = 0.0;
    if (peak(light) <= 0.0) gl_Position = vec4(0.0, 0.0, 0.0, -1.0);
}
