// A quad round a far world. One too small to see is a point of light, as bright as a star would be.
#include "common/pinpoint.glsl"
#include "common/view.glsl"
#include "sky/eclipse.glsl"
#include "sky/far.glsl"
#include "sky/starlight.glsl"

layout(location = 0) uniform int first;

const float BRIGHTEST = 150.0;  // of a point; as its disc comes near to showing, thrice that disc

void main() {
    int view = choose_view();
    distant.row = first + quad_index();
    Far far = fars[distant.row];
    vec3 right = square_to(far.direction), up = cross(right, far.direction);
    vec4 turn = far.body_from_world;
    distant.axes = mat3(rotate(turn, right), rotate(turn, up), rotate(turn, -far.direction));
    float pixel = pixel_angle(view), radius = far.sine * inversesqrt(1.001 - square(far.sine));
    float width = star_width(max(far.magnitude, 0.5), pixel), extent = max(far.rings.y, 1.0);
    distant.pixel = pixel / radius;
    distant.disc = smoothstep(0.6, 1.8, radius * sqrt(extent) / pixel);

    float lit = 0.6 - 0.4 * dot(far.sun, far.direction);
    float most = mix(BRIGHTEST, 3.0 * lit * peak(far.albedo * far.suns) / PI, smoothstep(0.03, 0.6, radius / pixel));
    vec3 tint = far.albedo * far.suns / peak(far.albedo * far.suns + 1e-9);
    tint *= mix(vec3(1.0), far.umbra, hidden_share(vec3(0.0), far.shadow, far.sun, far.sun_radius));
    float light = min(star_light(far.magnitude, pixel), most) * mix(frame.starry, 1.0, 0.003 * saturate(-0.25 * far.magnitude));
    distant.spot = vec4(mix(vec3(peak(tint)), tint, 0.8) * light * (1.0 - distant.disc), width * distant.pixel);

    distant.offset = max(extent + 1.5 * distant.pixel, REACH * distant.spot.w) * quad_corner();
    vec3 toward = far.direction + radius * (right * distant.offset.x + up * distant.offset.y);
    gl_Position = frame.clip_from_world[view] * vec4(toward, 0.0);
}
