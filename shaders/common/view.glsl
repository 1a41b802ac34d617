// The views. Each draw is instanced once for each, and a frustum need not be centred.

vec3 eye_position(int view) { return frame.world_from_eye[view][3].xyz; }

// The world direction, not of unit length, through `uv`: from 0 to 1 from the bottom left.
vec3 view_ray(int view, vec2 uv) {
    vec4 edges = frame.tangents[view];
    return mat3(frame.world_from_eye[view]) * vec3(mix(edges.xz, edges.yw, uv), -1.0);
}

// The width of one of the scene's pixels, a metre from the eye.
float pixel_angle(int view) {
    return (frame.tangents[view].w - frame.tangents[view].z) / frame.scene_size.y;
}

// Where a point of a view is in the scene's images, clear of the part that was not drawn.
vec2 in_scene_image(vec2 uv) { return min(uv, 1.0 - 0.5 / frame.scene_size) * frame.scene_share; }

#ifdef VERTEX_STAGE
// This instance's view. It also sends the triangle to that view's layer.
int choose_view() {
    int view = gl_InstanceID & (frame.views - 1);
    gl_Layer = view;
    return view;
}

// For `Stage.draw_quads`: which quad this is, and which corner, from -1 to 1.
int quad_index() { return gl_VertexID / 6; }
vec2 quad_corner() {
    int corner = gl_VertexID % 6;
    return vec2((0x16 >> corner) & 1, (0x34 >> corner) & 1) * 2.0 - 1.0;
}
#endif
