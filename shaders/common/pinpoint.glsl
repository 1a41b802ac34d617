// A star or a far ship is a Gaussian spot, whose summed light is the same wherever it falls.

const float REACH = 3.0;       // of its quad, in widths
const float NARROWEST = 0.62;  // in pixels: any sharper, and it would twinkle as it moves

// `offset` is from its middle, in widths. It is 0 from `REACH` out.
float pinpoint(vec2 offset) { return max(exp(-0.5 * dot(offset, offset)) - 0.011, 0.0); }
