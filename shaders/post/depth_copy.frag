// The nearest of a pixel's samples: a compositor should move an edge with what is in front.
#include "post/display.glsl"

flat in int view;

void main() {
    float nearest = 0.0;
    for (int i = 0; i < SAMPLES; i++) nearest = max(nearest, scene_depth(view, i));
    // The mask is on the near plane, from where a compositor would drag it into view.
    gl_FragDepth = nearest > 0.999 ? 0.0 : nearest;
}
