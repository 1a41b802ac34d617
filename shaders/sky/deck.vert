// A quad over the whole of each view, as near as cloud is ever drawn.
#include "common/view.glsl"
#include "sky/deck.glsl"

flat out int view;

void main() {
    view = choose_view();
    gl_Position = vec4(quad_corner(), NEAR / (0.4 * NEAREST), 1.0);
}
