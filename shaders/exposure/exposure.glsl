// What radiance is multiplied by before the tone curve. It is the same for both eyes.
// Passes before `Adaptation` get the last frame's.
float exposure() { return effects.adaptation > 0.0 ? vision.exposure : look.exposure_fixed; }
