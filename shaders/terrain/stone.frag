// A rock's crags, laid on from three sides.
#include "terrain/shading.glsl"

layout(binding = GRAIN_CRAGS) uniform sampler2D crags;
layout(location = 0) out vec4 radiance;

void main() {
    vec3 face = normalize(soil.normal), own = unrotate(land.world_from_body, face);
    vec3 shares = own * own * own * own;
    shares /= dot(shares, vec3(1.0));
    vec3 x = shares.x * (texture(crags, soil.local.yz).xyz - 0.5);
    vec3 y = shares.y * (texture(crags, soil.local.zx).xyz - 0.5);
    vec3 z = shares.z * (texture(crags, soil.local.xy).xyz - 0.5);
    vec3 slope = 1.5 * STEEPEST_GRAIN * vec3(y.y + z.x, z.y + x.x, x.y + y.x);
    vec3 normal = rotate(land.world_from_body, normalize(own - slope + own * dot(slope, own)));
    float tone = x.z + y.z + z.z;
    vec3 albedo = soil.colour.rgb * soil.colour.rgb * exp(1.1 * tone);
    Finish finish = Finish(albedo, normal, 0.5, 0.6 * soil.kinds.y, 1.0, saturate(1.0 + tone), vec3(0.0));
    radiance = shade(finish, face, soil.across);
}
