// `surface_light`, for the kind of world that this program draws.
// What they share comes first: a file is included once, even if that is behind a false `#if`.
#include "sky/air.glsl"
#include "sky/globe.glsl"
#include "sky/portraits.glsl"
#include "sky/water.glsl"
#if FACE == FACE_EARTH
#include "sky/earth.glsl"
#elif FACE == FACE_GIANT
#include "sky/giant.glsl"
#else
#include "sky/solid.glsl"
#endif
