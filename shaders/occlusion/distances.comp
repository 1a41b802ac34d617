// How far ahead every other pixel is, in an image that is quick to search.
#include "common/depths.glsl"

layout(local_size_x = GROUP, local_size_y = GROUP) in;
layout(binding = 0, r32f) writeonly uniform image2DArray distances;

void main() {
    ivec3 texel = ivec3(gl_GlobalInvocationID);
    if (any(greaterThanEqual(2 * texel.xy, ivec2(frame.scene_size)))) return;
    imageStore(distances, texel, vec4(min(solid_ahead(2 * texel.xy, texel.z, 0), FARTHEST)));
}
