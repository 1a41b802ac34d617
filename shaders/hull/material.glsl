// What surface.glsl is given, and what it gives back.
#include "common/maths.glsl"
#include "hull/varyings.glsl"

// A point of a model, in the model's space and metres.
struct Point {
    vec3 position;
    vec3 normal;
    vec4 colour;  // these three are the vertex's bytes, from 0 to 1
    vec4 finish;
    vec4 baked;
    vec4 edges;
};

struct Instance {
    vec3 paint;
    vec3 trim;
    vec3 glow;
    float charred;
    float number;
    float radius;  // of the model
    int style;
};

struct Material {
    vec3 albedo;
    float roughness;  // as perceived; GGX gets its square
    float metalness;
    vec3 normal;      // in the model's space
    float occlusion;  // 1 in the open, 0 in a closed corner
    vec3 emission;    // radiance, from 0 to about 40
};

int code(float byte) { return int(byte * 255.0 + 0.5); }

Point this_point() {
    // A pixel's centre may lie outside its triangle.
    return Point(
        hull.position, normalize(hull.normal), clamp(hull.colour, 0.0, 1.0),
        clamp(hull.finish, 0.0, 1.0), clamp(hull.baked, 0.0, 1.0), hull.edges);
}

Instance this_instance() {
    return Instance(
        hull.paint.rgb, hull.trim.rgb, hull.glow.rgb, hull.paint.a, hull.trim.a, hull.glow.a, hull.style);
}
