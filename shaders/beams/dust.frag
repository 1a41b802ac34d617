// Sums a beam's light along one eye's ray, in steps that subtend equal angles at the lamp: Kulla and
// Fajardo, "Importance Sampling Techniques for Path Tracing in Participating Media" (2012).
#include "common/depths.glsl"
#include "common/view.glsl"
#include "light/lamps.glsl"

in vec3 far_side;
flat in ivec2 which;
layout(location = 0) out vec4 radiance;

const int STEPS = DETAIL > 1 ? 14 : 8;
const float THROAT = 0.03; // of a lamp's radius: the distance within which its beam stops brightening

// Drifts of dust that are fixed in the level. A step too long to follow them gets their mean.
float dust(vec3 at, float stride) {
    vec3 phase = at * 2.0 * PI / DUST_PERIOD;
    vec3 warp = 1.7 * sin(11.0 * phase.yzx + 5.0 * phase.zxy);
    float drifts = dot(sin(13.0 * phase + warp), sin(19.0 * phase.zxy - warp.yzx));
    return max(1.0 + 0.8 * look.beams_drifts * drifts / (1.0 + 0.2 * stride), 0.0);
}

// The reflector's flaws, drawn out into shafts.
float shafts(vec2 across) {
    return 1.0 + 0.22 * dot(sin(across * 23.0 + 2.0 * sin(across.yx * 17.0)), cos(across.yx * 11.0 + 1.0));
}

// How far along a ray from `start` it enters the cone; 0 if it starts within.
float entry(Beam beam, vec3 start, vec3 ray) {
    float ahead = dot(start, beam.direction), along = dot(ray, beam.direction), squared = square(beam.cone);
    float a = along * along - squared, b = along * ahead - squared * dot(ray, start);
    float c = ahead * ahead - squared * dot(start, start);
    if (c > 0.0 && ahead > 0.0) return 0.0;
    float divisor = b + sqrt(max(b * b - a * c, 0.0));
    return abs(divisor) > 1e-9 ? max(-c / divisor, 0.0) : 0.0;
}

void main() {
    Beam beam = beams[which.x];
    Lamp lamp = Lamp(beam.position, beam.reach, beam.colour, beam.radius, beam.direction, beam.cone);
    vec3 eye = eye_position(which.y), start = eye - beam.position, ray = normalize(far_side - eye);
    float through = distance(far_side, eye);

    vec4 solid;
    for (int i = 0; i < 4; i++) {
        solid[i] = through * min(gl_FragCoord.w * solid_ahead(ivec2(gl_FragCoord.xy), which.y, i % SAMPLES), 1.0);
    }
    float from = entry(beam, start, ray), to = max(peak(solid.xyz), solid.w);
    if (to <= from) discard;

    float throat = THROAT * beam.radius, closest = -dot(start, ray);
    float apart = length(vec4(start + closest * ray, throat));
    float first = atan((from - closest) / apart), turn = (atan((to - closest) / apart) - first) / STEPS;
    vec3 across = square_to(beam.direction), up = cross(beam.direction, across);
    float sum = 0.0;
    for (int i = 0; i < STEPS; i++) {
        float slope = tan(first + (i + 0.5) * turn), along = closest + apart * slope;
        float stride = apart * turn * (1.0 + slope * slope) + 1e-6;
        vec3 offset = start + along * ray;
        float away = length(offset) + 1e-6;
        vec3 outward = offset / away;
        float light = lamp_beam(lamp, outward) * shafts(outward * mat2x3(across, up));
        light *= square(saturate(1.0 - square(away / beam.reach))) * smoothstep(0.0, 0.3 * throat, away);
        // Dust scatters most of the light onwards.
        light *= 1.3 / (1.0 + 0.6 * dot(outward, ray));
        float shown = dot(clamp((solid - along) / stride + 0.5, 0.0, 1.0), vec4(0.25));
        sum += light * shown * dust(beam.seat_in_dust + eye + along * ray, stride);
    }
    sum *= look.beams_dust * effects.beams * effects.lamps * turn * throat * throat / apart;
    radiance = vec4(beam.colour * sum, 0.0);
}
