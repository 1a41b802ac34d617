// Lays what a lens hides on the near plane.

void main() {
    Corner corner = corners[gl_VertexID];
    vec4 edges = frame.tangents[corner.view];
    gl_Layer = corner.view;
    gl_Position = vec4(2.0 * (corner.tangents - edges.xz) / (edges.yw - edges.xz) - 1.0, 1.0, 1.0);
}
