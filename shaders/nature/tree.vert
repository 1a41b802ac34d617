// Places a tree's vertex in one view, and lights it.
#include "common/view.glsl"
#include "terrain/lamplit.glsl"
#include "nature/bending.glsl"
#include "nature/leaf.glsl"
#include "shadow/sunlit.glsl"

const vec3 SAP = vec3(1.25, 1.2, 0.4);         // tints the light that has come through a leaf
const vec3 MEADOW = vec3(0.075, 0.09, 0.04);  // of the sun's light, what the ground throws up
const float SCATTERED = 0.11;                  // and what other leaves pass on

void main() {
    int view = choose_view();
    Tree tree = trees[chosen_tree];
    vec3 world = bent_twig(1.0), normal = rotate(site.turn, turned(twig_normal)), up = map_up();
    gl_Position = frame.clip_from_world[view] * vec4(world, 1.0);

    float leafy = float(twig_skin.z < SKIN_FURROWED), facing = dot(normal, frame.sun_direction);
    vec3 tint = exp(leafy * (tree_dice(0.618) - 0.5) * vec3(0.6, 0.3, 0.1));
    vec3 matt = tree.clear * twig_colour * tint / PI;
    float behind = saturate(dot(normalize(world - eye_position(view)), frame.sun_direction));
    vec3 direct = vec3(saturate(mix(facing, 0.7 * facing + 0.3, leafy)));
    direct += leafy * SAP * (0.08 + 0.5 * square(square(behind)));
    float high = saturate(dot(up, frame.sun_direction) + 0.15), upward = dot(normal, up);
    vec3 around = tree.sky * (0.65 + 0.35 * upward) + tree.sun * high * mix(MEADOW * (1.3 - upward), SCATTERED * SAP, leafy);

    leaf.skin = twig_skin;
    leaf.haze = tree.haze;
    leaf.shaded = matt * (twig_open * around + lamps_by_night(world, normal * (1.0 - 0.3 * leafy)));
    vec3 sunned = matt * tree.sun * direct * mix(1.0, twig_open, 0.6 * leafy);
#if DETAIL == 0
    // So coarse a shadow is looked for outside the crown, or that would be all in its own shade.
    vec3 outside = world + frame.sun_direction * 0.12 * tree.place.w * leafy;
    leaf.shaded += sunned * sunlit(outside, normal);
#else
    leaf.sunned = sunned;
    leaf.world = world + frame.sun_direction * leafy * 0.02 * tree.place.w * inversesqrt(chosen_share);
    leaf.normal = normal;
#endif
}
