// What a layer of the sky writes: its own light, and the share that it lets by from behind.
#include "common/view.glsl"

layout(location = 0, index = 0) out vec4 radiance;
layout(location = 0, index = 1) out vec4 passed;

vec3 pixel_ray(int view) { return normalize(view_ray(view, gl_FragCoord.xy / frame.scene_size)); }

void lay_over(vec3 light, vec3 clear, float opacity) {
    radiance = vec4(light * opacity, 0.0);
    passed = vec4(mix(vec3(1.0), clear, opacity), 1.0);
}
