// Places each hologram's quad, with a margin for its glow.
#include "common/view.glsl"
#include "post/display.glsl"
#if GLOBES
#include "holograms/globe.glsl"
#endif

out vec2 spot;  // from the quad's centre, in degrees as the eye sees them
out vec2 atlas_uv;
out vec3 in_seat;
out float ahead;  // not a noperspective depth, which llvmpipe clips wrongly at the picture's edge
flat out int view;
flat out int figure;
flat out vec2 half_size;
flat out vec4 form;
flat out vec4 ink;
flat out float shade;

const float THINNEST = 1.9;  // pixels; a solid stroke then always has one of its full colour
const float SOLID = 0.45;    // the opacity from which a figure is meant to be read

// The share of the way from the eye to `offset` at which the ray crosses the aim panel. An eye
// that sees the quad there sees it in its true direction, so the two agree on its true depth.
float share_to_panel(vec3 eye, vec3 offset) {
    float along = dot(eye, normalize(offset));
    float inside = max(along * along - dot(eye, eye) + AIM_PANEL * AIM_PANEL, 0.0);
    return min(max(sqrt(inside) - along, 0.5) / length(offset), 1.0);
}

// A corner of one of the pieces that cover an arc and leave out its empty middle.
vec2 on_ring(int piece, float radius, float margin, vec2 ends) {
    vec2 corner = 0.5 + 0.5 * quad_corner();
    float span = min(ends.y - ends.x + 2.0 * margin / max(radius - margin, 1e-3), 2.0 * PI);
    float turn = 0.5 * (ends.x + ends.y) + span * ((float(piece) + corner.x) / PIECES - 0.5);
    float outer = (radius + margin) / cos(0.5 * span / PIECES);
    return vec2(sin(turn), cos(turn)) * mix(max(radius - margin, 0.0), outer, corner.y);
}

void main() {
    view = choose_view();
    Hologram quad = holograms[quad_index()];
    mat3 world_from_seat = mat3(frame.world_from_seat);
    vec3 eye = eye_position(view) * world_from_seat;
    // Measured from between the eyes, so that both see the same glow.
    vec3 head = 0.5 * (eye_position(0) + eye_position(1)) * world_from_seat;
    float degree = max(distance(quad.centre, head), NEAR) * PI / 180.0;

    vec3 up = quad.up;
    if (quad.figure == FIGURE_LINE) {
        vec3 across = cross(quad.right, quad.centre - eye);
        up = across * length(up) / max(length(across), 1e-12);
    }
    figure = quad.figure;
    half_size = max(vec2(length(quad.right), length(up)) / degree, 1e-4);
    form = quad.form;
    float pixel = degrees(pixel_angle(view)) * frame.scene_size.y / frame.surface_size.y;
    float solid = saturate(quad.colour.a / SOLID);
    shade = quad.shade * solid * solid * step(0.1, peak(quad.colour.rgb));
    float margin = shade > 0.0 ? max(KEYLINE_PIXELS * pixel, KEYLINE) + MARGIN : pixel;
    if (figure == FIGURE_GLYPH) {
        margin = 0.0;  // the atlas has one
    } else if (figure == FIGURE_PICTURE) {
        margin = 0.0;
    } else {
        form.x /= degree;
        float least = THINNEST * pixel * shade * shade;
        if (form.x > 0.0) form.x = max(form.x, least);
        if (figure == FIGURE_BOX) form.y /= degree;
        if (figure == FIGURE_ARC) margin += 0.5 * form.x;
    }
    spot = quad_corner() * (half_size + margin);
#if PIECES > 1
    // An arc's row is there once for each piece, and any such run of rows has every remainder.
    if (figure == FIGURE_ARC) spot = on_ring(quad_index() % PIECES, half_size.x, margin, form.yz);
#endif
    vec2 corner = spot / half_size;
    if (figure == FIGURE_BOX) half_size = max(half_size, 0.5 * THINNEST * pixel * shade);
    atlas_uv = mix(form.xy, form.zw, 0.5 + 0.5 * corner);
    in_seat = quad.centre + corner.x * quad.right + corner.y * up;
#if GLOBES
    if (figure == FIGURE_GLOBE) {
        in_seat = place_globe(quad, eye);
        form = quad.form;
    }
#endif

    gl_Position = frame.clip_from_world[view] * vec4(world_from_seat * in_seat, 1.0);
    float nearer = quad.on_panel > 0 ? share_to_panel(eye, in_seat - eye) : 1.0;
    if (quad.on_panel < 0) nearer = 0.0;  // nothing hides it
    ahead = gl_Position.w * nearer;
    // Where blending is in sRGB, a solid figure's opacity is encoded too, to be as bright as elsewhere.
    vec3 lit = mix(for_surface(quad.colour.rgb) * quad.colour.a, for_surface(quad.colour.rgb * quad.colour.a), solid);
    ink = vec4(lit, quad.shade > 0.0 ? quad.colour.a : 0.0);
    if (GLOBES != 0 && figure == FIGURE_GLOBE) ink = quad.colour;
}
