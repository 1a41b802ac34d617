// The inside of a pyramid round a beam, which covers its pixels once from wherever it is seen.
#include "common/maths.glsl"
#include "common/view.glsl"

out vec3 far_side;  // in the world
flat out ivec2 which;  // the beam, and the view

void main() {
    which = ivec2(quad_index() / SIDES, choose_view());
    Beam beam = beams[which.x];
    // Each side is a triangle from the lamp to the rim, and one from the rim to the middle of the end.
    int corner = gl_VertexID % 6;
    float angle = 2.0 * PI * ((quad_index() + int(corner == 1 || corner == 5)) % SIDES) / SIDES;
    vec3 across = square_to(beam.direction), up = cross(beam.direction, across);
    float spread = sqrt(1.0 - square(beam.cone)) / (beam.cone * cos(PI / SIDES));
    vec3 rim = corner == 3 ? vec3(0.0) : spread * (cos(angle) * across - sin(angle) * up);
    far_side = beam.position + (corner == 0 ? 0.0 : beam.reach) * (beam.direction + rim);
    gl_Position = frame.clip_from_world[which.y] * vec4(far_side, 1.0);
}
