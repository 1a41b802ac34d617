// A hologram of a model: its form in one colour, with drawn edges, a bright rim and scan lines.
#include "exposure/exposure.glsl"
#include "hull/material.glsl"

layout(location = 0) out vec4 radiance;

const float LINES_A_METRE = 260.0;
const float COVER = 0.92;

void main() {
    Point point = this_point();
    vec3 normal = rotate(hull.orientation, point.normal);
    vec3 above = frame.world_from_seat[1].xyz;
    float facing = saturate(dot(normal, normalize(hull.eye.xyz - hull.world)));

    // Light from above the left shoulder tells the faces apart; occlusion draws the joints.
    vec3 key = normalize(mat3(frame.world_from_seat) * vec3(-0.45, 0.8, 0.4));
    float form = 0.012 + 0.22 * square(square(0.5 + 0.5 * dot(normal, key)) * point.baked.r);
    float rim = 0.6 * square(1.0 - facing) * (1.0 - facing);

    // The outer edges of facets are drawn, and fade where a facet is too narrow to have an inside.
    vec4 pixels = max(point.edges, 0.0) / (fwidth(point.edges) + 1e-6);
    vec2 nearest = min(pixels.xz, pixels.yw), spans = pixels.xz + pixels.yw;
    vec2 outline = clamp(1.3 - nearest, 0.0, 1.0) * clamp(spans / 12.0 - 0.2, 0.03, 1.0);
    float crease = 0.8 * max(outline.x, outline.y);

    // Lines fade out before they are fine enough to shimmer.
    float height = dot(hull.world, above) * LINES_A_METRE;
    float lines = sin(2.0 * PI * (height - 1.5 * frame.time)) * saturate(1.5 - 3.5 * fwidth(height));
    float sweep = pow(fract(height / 60.0 - 0.35 * frame.time), 12.0);
    float shiver = 0.05 * frame.flicker * sin(13.0 * frame.time) * sin(3.1 * frame.time);

    float level = (form + rim + crease) * (1.0 + 0.3 * lines + 0.6 * sweep + shiver);
    // The brightest lines pale, as a hot filament does.
    vec3 colour = this_instance().paint * level + 0.05 * square(min(level, 1.4));
    radiance = vec4(colour * 2.5 / exposure(), COVER);
}
