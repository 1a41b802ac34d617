// What sea water does to light.

const vec3 ABSORBED = vec3(0.42, 0.085, 0.06);     // a metre
const vec3 OPEN_SEA = vec3(0.003, 0.026, 0.058);  // the albedo of water with no bed
const vec3 MURK = vec3(0.006, 0.1, 0.14);        // the same, from within it
