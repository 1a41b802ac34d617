// One triangle over the whole of each view, infinitely far away.
#include "common/view.glsl"

out vec2 uv;
out vec3 ray;  // in the world; not of unit length
flat out int view;

void main() {
    view = choose_view();
    uv = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    ray = view_ray(view, uv);
    gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0);
}
