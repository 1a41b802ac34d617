// Moves the histogram's bars and marks, which ui/histogram.py has drawn, to what was metered.

layout(local_size_x = BINS) in;

// Stands a row on the chart's floor, `height` of the way to its top.
void stand(int row, float bin, float height) {
    Hologram chart = holograms[ROW_CHART];
    holograms[row].centre = chart.centre + chart.right * ((2.0 * bin + 1.0) / BINS - 1.0) + chart.up * (height - 1.0);
    holograms[row].up = chart.up * height;
}

float share_of(int bin) { return vision.shares[bin / 4][bin % 4]; }

void main() {
    int bin = int(gl_LocalInvocationIndex);
    float fullest = 1e-6;
    for (int i = 0; i < BINS; i++) fullest = max(fullest, share_of(i));
    stand(ROW_BARS + bin, float(bin), 0.92 * sqrt(share_of(bin) / fullest));
    bool counts = vision.cuts.x < bin + 0.5 && bin - 0.5 < vision.cuts.y;
    holograms[ROW_BARS + bin].colour.a = share_of(bin) <= 0.0 ? 0.0 : counts ? 1.0 : 0.2;
    holograms[ROW_BARS + bin].shade = 0.0;  // a keyline would cover the bar before
    if (bin < 3) stand(ROW_BARS + BINS + bin, vec3(vision.cuts, vision.chosen)[bin], 1.0);
}
