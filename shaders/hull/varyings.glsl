// What hull.vert hands to the fragment shaders of models.
#include "common/passed.glsl"

// None is `centroid`: llvmpipe gets its perspective wrong, and draws a seam along every edge.
PASSED Hull {
    vec3 position;  // in the model
    vec3 normal;
    vec4 colour;
    vec4 finish;
    vec4 baked;
    vec4 edges;
    vec3 world;
    flat vec4 eye;  // its position in the world; then the instance's scale
    flat vec4 orientation;
    flat vec4 paint;
    flat vec4 trim;
    flat vec4 glow;
    flat int layer;  // that it is drawn in
    flat int style;
} hull;
