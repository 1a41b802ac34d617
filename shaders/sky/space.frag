// The sky behind everything.
#include "sky/galaxy.glsl"

flat in int view;
flat in vec3 empty;
layout(location = 0) out vec4 radiance;

void main() {
    vec3 ray = normalize(view_ray(view, gl_FragCoord.xy / frame.scene_size));
    radiance = vec4(frame.starry * (DETAIL > 0 ? milky_way(ray) : empty), 1.0);
}
