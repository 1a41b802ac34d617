// The sky is two fans that share a rim: one over the planet and its air, and one over the rest.
// A software rasteriser runs both sides of a branch, so this spares space the cost of the planet.
#include "common/view.glsl"
#include "sky/sightline.glsl"

flat out int view;
flat out vec3 empty;

void main() {
    view = choose_view();
    empty = empty_sky();
    int corner = gl_VertexID % 3;
    vec3 on_rim = round_planet(rim_angle(pixel_angle(view)), float(gl_VertexID / 3 + corner));
    vec3 toward = corner == 2 ? frame.planet_direction * FACING : on_rim;
    gl_Position = frame.clip_from_world[view] * vec4(toward, 0.0);
}
