// Periods are in seconds, and divide the hour after which the clock starts again.

float beat(float period, float phase) { return sin(2.0 * PI * fract(frame.clock / period) + phase); }

// From -1 to 1. `downwind` and `across` are phases, so that gusts run over the land.
float gust(float downwind, float across) {
    return 0.6 * beat(4.5, -downwind + sin(across)) + 0.4 * beat(1.8, -3.0 * downwind + 2.0 * across);
}
