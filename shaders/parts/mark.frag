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
    {vec3(0.9, 0.9, 0.85), 1.3, 0.02, 0.0} ,  // eligible
    {vec3(0.1, 0.9, 0.35), 1.3, 0.06, 0.9},   // related
    {vec3(1.5, 1.35, 1.0), 2.0, 0.09, 0.0},   // pointed
    {vec3(1.4, 0.5, 0.04), 2.0, 0.1, 0.7},   // selected
    {vec3(1.3, 0.6, 1.7), 2.0, 0.06, 0.6},   // pivot
    {vec3(1.6, 0.05, 0.03), 2.0, 0.1, 0.8},  // refused
};
const vec3 GHOST = vec3(0.35, 1.3, 1.8), GHOST_FACES = vec3(0.04, 0.45, 1.0);  // to show on snow too
const float KEYLINE = 0.75;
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

// Light and cover, of one laid over another.
vec4 over(vec3 colour, float cover, vec4 under) { return vec4(colour, 1.0) * cover + under * (1.0 - cover); }

void main() {
    Marking marking = MARKINGS[marked.mark];
    bool faint = marked.mark == MARK_ELIGIBLE, ghost = marked.showing == SHOWING_GHOST;
    bool blue = ghost && (faint || marked.mark == MARK_POINTED);
    vec3 colour = blue ? GHOST : marking.colour, faces = blue ? GHOST_FACES : colour;
    float rim = square(1.0 - saturate(marked.turned.x)), along = dot(marked.position, vec3(1.0)) / marked.pitch;
    float dashes = stripes(along, 0.5, fwidth(along) + 1e-6), strength = faint ? 0.75 * dashes : 0.95;

    float fill = marking.fill * (1.0 + 3.0 * rim) + float(ghost) * ((faint ? 0.16 : 0.36) + 0.2 * rim);
    vec4 shown = over(faces * (0.4 + 0.3 * marked.turned.y), fill, vec4(0.0));
    shown = over(0.4 * colour, marking.pattern * patterned(marked.mark), shown);
    // A dark line within the bright one keeps it plain on a pale part.
    shown = over(vec3(0.0), KEYLINE * strength * float(!ghost) * outlined(marked.edges, marking.width + 1.0), shown);
    shown = over(colour, strength * outlined(marked.edges, marking.width), shown);
    shown *= marked.showing == SHOWING_THROUGH ? THROUGH : 1.0;
    radiance = vec4(shown.rgb / exposure(), shown.a);
}
