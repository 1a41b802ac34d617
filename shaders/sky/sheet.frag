// Lays cloud's forms under the light that sheet.vert has found.
#include "sky/clouds.glsl"
#include "sky/sheet.glsl"

layout(location = 0) out vec4 radiance;

void main() {
    vec4 broad = 6.0 * texture(billows, sheet.place.zw * BROAD_BILLOWS) - 3.0;
    vec4 fine = 6.0 * texture(billows, sheet.place.zw * FINE_BILLOWS, -0.5) - 3.0;
    vec4 rags = 6.0 * texture(billows, sheet.place.zw * RAGS, -0.5) - 3.0;
    vec4 climate = textureLod(weather, sheet.place.xy + 0.00012 * broad.xw, 0.0);
    Cloud cloud = cloud_of(climate, broad, 0.8 * fine + 0.4 * rags.xxzw, sheet.blur);
    float cover = mix(smoothstep(0.0, 0.9, cloud.cover), 1.0, cirrus_of(climate, broad + 0.4 * fine));
    vec3 light = mix(sheet.thin.rgb, sheet.thick.rgb, saturate(cloud.top + 0.1 * rags.x));
    radiance = vec4(light, 1.0) * max(sheet.thin.a * cover, sheet.thick.a);
}
