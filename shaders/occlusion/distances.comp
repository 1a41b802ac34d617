// How far ahead every other pixel is, in an image that is quick to search.

layout(local_size_x = GROUP, local_size_y = GROUP) in;
layout(binding = UNIT_SCENE_DEPTH) uniform sampler2DMSArray depths;
layout(binding = 0, r32f) writeonly uniform image2DArray distances;

void main() {
    ivec3 texel = ivec3(gl_GlobalInvocationID);
    if (any(greaterThanEqual(2 * texel.xy, ivec2(frame.scene_size)))) return;
    float depth = texelFetch(depths, ivec3(2 * texel.xy, texel.z), 0).r;
    imageStore(distances, texel, vec4(NEAR / max(depth, NEAR / FARTHEST)));
}
