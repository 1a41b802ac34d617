// The histogram's scale: bins of equal width in stops of luminance.

const float DARKEST = -7.0, STOPS = 16.0;

// From 0, the middle of the first bin, to BINS - 1.
float bin_of(float level) {
    return clamp((log2(max(level, 1e-6)) - DARKEST) * BINS / STOPS, 0.0, BINS - 1.0);
}
