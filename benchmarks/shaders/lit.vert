// Places a vertex by its node's transform or, if INSTANCED, by a row of a table of poses.

uniform mat4 p3d_ModelViewMatrix;
uniform mat4 p3d_ProjectionMatrix;

in vec4 p3d_Vertex;
in vec3 p3d_Normal;

out vec4 view_position;
out vec3 view_normal;

#ifdef INSTANCED
uniform samplerBuffer poses;

vec3 turned(vec4 turn, vec3 v) {
    vec3 swing = 2.0 * cross(turn.xyz, v);
    return v + turn.w * swing + cross(turn.xyz, swing);
}
#endif

void main() {
    vec3 position = p3d_Vertex.xyz, normal = p3d_Normal;
#ifdef INSTANCED
    vec4 turn = texelFetch(poses, 2 * gl_InstanceID);
    vec4 place = texelFetch(poses, 2 * gl_InstanceID + 1);
    position = place.xyz + place.w * turned(turn, position);
    normal = turned(turn, normal);
#endif
    view_position = p3d_ModelViewMatrix * vec4(position, 1.0);
    view_normal = mat3(p3d_ModelViewMatrix) * normal;
    gl_Position = p3d_ProjectionMatrix * view_position;
}
