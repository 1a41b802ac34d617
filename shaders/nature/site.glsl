// Between the axes of the map and those of the world.
#include "common/maths.glsl"

vec3 world_from_map(vec3 point) { return rotate(site.turn, point - site.seat); }
vec3 map_from_world(vec3 point) { return unrotate(site.turn, point) + site.seat; }
vec3 map_up() { return rotate(site.turn, vec3(0.0, 1.0, 0.0)); }
