// A highlight or a ghost. Each mark has its own pattern, so that none is told by colour alone.
#include "parts/frost.glsl"
#include "parts/mark.glsl"

layout(location = 0) out vec4 radiance;

struct Marking {
    vec3 colour;   // as shown
    float width;   // of its outline, in pixels
    float fill;    // how much of a face it covers where it has no pattern, and where it has
    float pattern;
};

const Marking MARKINGS[] = {
    {vec3(0.0), 1.0, 0.0, 0.0},
    {vec3(0.45, 0.55, 0.6), 1.0, 0.03, 0.0},  // eligible
    {vec3(0.1, 0.9, 0.35), 1.3, 0.04, 0.6},   // related
    {vec3(1.5, 1.35, 1.0), 2.0, 0.09, 0.0},   // pointed
    {vec3(1.4, 0.5, 0.04), 2.0, 0.06, 0.3},   // selected
    {vec3(1.1, 0.2, 1.3), 2.0, 0.06, 0.35},   // pivot
    {vec3(1.6, 0.05, 0.03), 2.0, 0.14, 0.6},  // refused
};
const vec3 GHOST = vec3(0.15, 0.75, 1.3);
const float THROUGH = 0.22;  // of its strength, what shows through other things

float patterned(int mark) {
    vec3 lean = abs(marked.normal) * vec3(1.0, 1.07, 0.94), place = marked.position / marked.pitch;
    vec2 at = lean.z > max(lean.x, lean.y) ? place.xy : lean.y > lean.x ? place.xz : place.yz;
    float pixel = 0.8 * length(fwidth(place)) + 1e-6;
    vec2 slants = vec2(stripes(at.x + at.y, 0.25, pixel), stripes(at.x - at.y, 0.25, pixel));
    vec2 bands = vec2(stripes(0.7 * at.x, 0.5, pixel), stripes(0.7 * at.y, 0.5, pixel));
    float dots = mix(0.1, line(length(fract(at) - 0.5), 0.18, pixel), resolved(1.0, pixel));
    float checks = bands.x + bands.y - 2.0 * bands.x * bands.y;
    return mark == MARK_RELATED ? dots : mark == MARK_SELECTED ? slants.x : mark == MARK_PIVOT ? checks : max(slants.x, slants.y);
}

void main() {
    Marking marking = MARKINGS[marked.mark];
    float rim = square(1.0 - saturate(marked.turned.x)), outline = outlined(marked.edges, marking.width);
    bool faint = marked.mark == MARK_ELIGIBLE;
    float cover = marking.fill * (1.0 + 3.0 * rim) + marking.pattern * patterned(marked.mark);
    vec3 colour = marking.colour;
    if (marked.showing == SHOWING_GHOST) {
        cover += (faint ? 0.1 : 0.22) + 0.2 * rim;
        colour = faint || marked.mark == MARK_POINTED ? GHOST : colour;
        colour *= mix(0.5 + 0.35 * marked.turned.y, 1.0, outline);
    }
    cover = max(cover, outline * (faint ? 0.5 : 0.95));
    cover = min(cover, 1.0) * (marked.showing == SHOWING_THROUGH ? THROUGH : 1.0);
    radiance = vec4(colour * cover / exposure(), cover);
}
