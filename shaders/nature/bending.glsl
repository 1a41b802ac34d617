// Places a tree's vertex. content/trees/growing.py says how a tree thins out.
#include "nature/site.glsl"
#include "nature/wind.glsl"

const float SWAY = 0.011, FLUTTER = 0.005;  // in heights

// From the tree's axes to the map's.
vec3 turned(vec3 own) {
    float turn = trees[chosen_tree].turn, c = cos(turn), s = sin(turn);
    return vec3(c * own.x + s * own.z, own.y, c * own.z - s * own.x);
}

// A number from 0 to 1 that is this tree's own.
float tree_dice(float salt) { return fract(salt * float(chosen_tree + 1)); }

// `spread` scales its leaves.
vec3 bent_twig(float spread) {
    vec4 place = trees[chosen_tree].place;
    float leafy = float(twig_skin.z < SKIN_FURROWED), blown = gust(0.07 * place.x, 0.05 * place.z);
    float size = saturate(4.0 * (1.0 - twig_rank / chosen_share)) * mix(1.0, pow(chosen_share, -0.36) * 1.05, twig_swell);
    vec3 own = twig_pivot + size * mix(1.0, spread, leafy) * twig_offset;
    own.y += leafy * FLUTTER * twig_skin.y * (1.2 + blown) * beat(1.5, dot(twig_pivot, vec3(23.0, 41.0, 17.0)));
    own = turned(own);
    own.xz *= mix(0.88, 1.12, tree_dice(0.7549));
    own.x += SWAY * blown * own.y * own.y;
    return world_from_map(place.xyz + place.w * site.share * own);
}
