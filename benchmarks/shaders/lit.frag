// One sun with a shadow map, on a matt surface.

uniform struct {
    vec4 position;
    sampler2DShadow shadowMap;
    mat4 shadowViewMatrix;
} p3d_LightSource[1];
uniform vec4 p3d_ColorScale;

in vec4 view_position;
in vec3 view_normal;

out vec4 colour;

const float AMBIENT = 0.2;

void main() {
    float facing = max(dot(normalize(view_normal), p3d_LightSource[0].position.xyz), 0.0);
    vec4 in_map = p3d_LightSource[0].shadowViewMatrix * view_position;
    float lit = in_map.z < in_map.w ? textureProj(p3d_LightSource[0].shadowMap, in_map) : 1.0;
    colour = vec4(p3d_ColorScale.rgb * mix(AMBIENT, 1.0, facing * lit), 1.0);
}
