// For an eye under the sea: the water between it and whatever it sees.
#include "common/depths.glsl"
#include "nature/brine.glsl"
#include "nature/site.glsl"
#include "sky/filter.glsl"

in vec2 uv;
in vec3 ray;
flat in int view;

const float SILT = 0.05;  // what it hides in a metre

void main() {
    float sunk = site.sea - map_from_world(eye_position(view)).y;
    float path = solid_ahead(ivec2(gl_FragCoord.xy), view, 0) * length(ray);
    vec3 through = exp(-(ABSORBED + SILT) * min(path, 500.0) - ABSORBED * max(sunk, 0.0));
    vec3 falling = frame.dome_light + frame.sun_light * saturate(dot(map_up(), frame.sun_direction)) / PI;
    lay_over(MURK * falling * (1.0 - through), through, float(sunk > 0.0));
}
