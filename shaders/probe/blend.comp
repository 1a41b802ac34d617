// Takes in the face that was just drawn, eases every face towards its latest picture, and halves it twice.

layout(local_size_x = GROUP, local_size_y = GROUP) in;
layout(location = 0) uniform int afresh;  // every face was drawn, and nothing before it counts
layout(binding = UNIT_OWN) uniform sampler2DArray drawn;
layout(binding = 0, rgba16f) uniform imageCubeArray kept;
layout(binding = 1, rgba16f) writeonly uniform imageCubeArray halved;
layout(binding = 2, rgba16f) writeonly uniform imageCubeArray quartered;
layout(binding = 3, rgba16f) uniform imageCubeArray latest;

shared vec4 tile[GROUP][GROUP];

vec4 mean(ivec2 corner, int side) {
    vec4 sum = vec4(0.0);
    for (int i = 0; i < side * side; i++) sum += tile[corner.y + i / side][corner.x + i % side];
    return sum / (side * side);
}

void main() {
    ivec3 texel = ivec3(gl_GlobalInvocationID);
    vec4 light = imageLoad(latest, texel);
    if (afresh != 0 || texel.z % 6 == int(frame.count % 6u)) {
        light = textureLod(drawn, vec3((texel.xy + 0.5) / SIDE, texel.z), 0.0);
        if (any(isnan(light))) light = vec4(0.0);  // or it would be kept for ever
        imageStore(latest, texel, light);
    }
    if (afresh == 0) light = mix(light, imageLoad(kept, texel), exp(-frame.elapsed / look.probe_seconds));
    imageStore(kept, texel, light);

    ivec2 own = ivec2(gl_LocalInvocationID.xy);
    tile[own.y][own.x] = light;
    barrier();
    if (own % 2 == ivec2(0)) imageStore(halved, ivec3(texel.xy / 2, texel.z), mean(own, 2));
    if (own % 4 == ivec2(0)) imageStore(quartered, ivec3(texel.xy / 4, texel.z), mean(own, 4));
}
