// Finds the daylight on each tree and the haze before it, once for all its leaves.
#include "nature/site.glsl"
#include "sky/aerial.glsl"

layout(local_size_x = GROUP) in;

void main() {
    int index = int(gl_GlobalInvocationID.x);
    if (index >= trees.length()) return;
    vec3 middle = world_from_map(trees[index].place.xyz) + 0.6 * trees[index].place.w * map_up();
    Haze haze = haze_before(middle);
    trees[index].sun = sunlight_at(middle);
    trees[index].sky = skylight_at(middle, map_up());
    trees[index].haze = haze.light;
    trees[index].clear = haze.clear;
}
