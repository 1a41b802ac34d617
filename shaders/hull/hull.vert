// Places a model's vertex in one view.
#include "common/view.glsl"
#include "hull/placing.glsl"

invariant gl_Position;  // a hull is shaded only at the very depth that the prepass left

void main() {
    int view = choose_view();
    gl_Position = frame.clip_from_world[view] * vec4(place_vertex(eye_position(view), view), 1.0);
}
