// The light over a work floor: a key that casts shadows, and the ceiling's lamps as a fill.
// render/parts/worklight.py says what `worklight` holds.
#include "light/reflection.glsl"
#include "shadow/sunlit.glsl"

layout(binding = UNIT_OWN) uniform sampler2DShadow work_shadows;

const vec3 KEY = vec3(27.0, 25.5, 23.5);
const float KEY_SIZE = 0.12;
const vec3 CEILING = vec3(3.6, 3.7, 4.0), WALLS = vec3(3.0, 2.8, 2.5), UNDERFOOT = vec3(0.75, 0.95, 1.15);

vec3 to_key() { return unrotate(worklight.turns[0], vec3(0.0, 0.0, 1.0)); }

vec3 in_work_shadows(vec3 position, vec3 normal) {
    vec4 cube = worklight.cubes[0];
    float texel = 2.0 * cube.w / worklight.texels;
    position += texel * (normal * FILTER_REACH * length(cross(normal, to_key())) + 0.4 * to_key());
    return 0.5 + 0.5 * (rotate(worklight.turns[0], position) - cube.xyz) / cube.w;
}

float keyed(vec3 at) {
    vec2 off = abs(at.xy - 0.5);
    float within = saturate(8.0 - 16.0 * max(off.x, off.y)) * effects.shadows;
    return mix(1.0, filtered(work_shadows, worklight.texels, clamp(at, 0.0, 1.0)), within);
}

vec3 from_key(Facet facet) { return float(worklight.indoors) * KEY * reflected(facet, to_key(), KEY_SIZE); }

vec3 surrounding_work(vec3 direction, float alpha) {
    vec3 way = unrotate(worklight.riding, direction);
    float blur = 0.08 + 0.9 * alpha;
    vec3 light = mix(UNDERFOOT, WALLS, smoothstep(-blur, blur, way.y + 0.05));
    light *= 1.0 + 0.3 * way.x;  // so that a square part's sides differ in shadow too
    // Rows of lamps, which give polished metal something to mirror.
    float rows = 1.0 + cos(9.0 * way.x) * saturate(0.9 - 2.2 * alpha);
    return mix(light, CEILING * rows, smoothstep(0.45 - blur, 0.6 + blur, way.y));
}

vec3 from_fill(Facet facet) {
    vec3 image = surrounding_work(reflect(-facet.to_eye, facet.normal), facet.alpha);
    return float(worklight.indoors) * (facet.diffuse * surrounding_work(facet.normal, 1.0) + facet.specular * image);
}
