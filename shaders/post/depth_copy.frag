// The nearest of a pixel's samples: a compositor should move an edge with what is in front.
#include "post/display.glsl"

flat in int view;

void main() {
    float nearest = 0.0;
    // Only the mask is at depth 1. It becomes 0, or a compositor would drag it into view.
    for (int i = 0; i < SAMPLES; i++) nearest = max(nearest, fract(scene_depth(view, i)));
    gl_FragDepth = nearest;
}
