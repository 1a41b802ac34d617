// The patterns that show something: lit windows, small screens and the ship's number.
#include "hull/marks.glsl"

// Rows of windows in a wall, lit a few rooms at a time, with things standing against the light.
// From afar whole sections are lit or dark, and brighter than is true, as lights at night seem.
void windows(inout Material material, Sheet sheet, vec3 wall) {
    vec2 cell = vec2(sheet.at.x, min(sheet.edges.z, 50.0) / 1.4);
    float tall = sheet.edges.z + sheet.edges.w, row_pixel = sheet.pixel / clamp(tall, 1e-3, 1.4);
    if (tall < 1.4) cell.y = sheet.edges.z / max(tall, 1e-3);
    vec4 section = mottle(vec2(cell.x / 14.0, 6.0)), room = dice(cell * vec2(0.25, 1.0)), own = dice(cell);
    vec2 within = fract(cell) - 0.5;
    float lit = step(0.22, room.x) * step(0.12, own.x) * (0.2 + 0.8 * room.y * room.y);
    vec4 thing = dice(cell * vec2(5.0, 1.0));
    float inner = (1.0 + 2.5 * within.y) * mix(0.25, 1.0, saturate((within.y + 0.2 - 0.25 * square(thing.x)) / row_pixel));
    inner += 1.5 * block(within - vec2(0.0, 0.11), vec2(0.2, 0.015), sheet.pixel);
    lit *= mix(1.0, inner, resolved(0.2, sheet.pixel));
    vec3 hue = room.z > 0.85 ? vec3(0.55, 1.0, 2.0) : vec3(1.0, 0.8 + 0.25 * room.w, 0.55 + 0.6 * room.w);
    float panes = stripes(cell.x, 0.74, sheet.blur.x) * stripes(cell.y, 0.34, row_pixel);
    float frames = stripes(cell.x, 0.86, sheet.blur.x) * stripes(cell.y, 0.44, row_pixel);
    vec3 light = mix(vec3(0.32), max(lit, 0.0) * hue, resolved(3.0, sheet.pixel));
    light *= mix(1.0, 0.15 + 1.7 * smoothstep(0.2, 0.8, section.x), resolved(5.0, sheet.pixel));
    material.emission *= look.hulls_windows * panes * light * mix(5.0, 1.4, resolved(1.6, sheet.pixel));
    material.albedo = wall * (1.0 + 1.5 * frames) * (1.0 - 0.95 * panes);
    material.metalness = 0.0;
    material.roughness = mix(0.55, material.roughness, panes);
}

// A row of lamps in a dark housing, each white-hot at its middle. From afar it is a plain strip.
void lamp_row(inout Material material, Sheet sheet) {
    const float PITCH = 9.0;
    vec2 spans = sheet.edges.xz + sheet.edges.yw;
    float width = min(min(spans.x, spans.y), 1.0), seen = resolved(min(0.5 * width, 0.6 / PITCH), sheet.pixel);
    vec2 ends = min(sheet.edges.xz, sheet.edges.yw);
    float along = (spans.x > spans.y ? sheet.edges.x : sheet.edges.z) * PITCH;
    vec2 from = vec2(2.0 * abs(fract(along) - 0.5), 1.0 - 2.0 * min(ends.x, ends.y) / max(width, 1e-4));
    float lens = line(from.x, 0.8, 2.0 * PITCH * sheet.pixel) * line(from.y, 0.66, 2.0 * sheet.pixel / max(width, 1e-4));
    float core = square(saturate(1.0 - length(from * vec2(0.9, 1.6))));
    vec3 hot = sqrt(material.emission * peak(material.emission));
    material.emission = mix(material.emission, lens * ((0.6 + core) * material.emission + 6.0 * core * hot), seen);
}

// A heading, a trace over a grid, a row of bars and lines of words too small to read.
float screen(Sheet sheet, float seed) {
    vec2 span = max(sheet.edges.xz + sheet.edges.yw, 1e-4), at = sheet.edges.xz / span;
    float pixel = sheet.pixel / span.y;
    float light = 0.7 * block(at - vec2(0.2, 0.9), vec2(0.15, 0.03), pixel);
    light += 0.4 * block(at - vec2(0.5, 0.83), vec2(0.45, 0.005), pixel);

    float phase = at.x * (14.0 + 20.0 * seed) + 1.3 * frame.time;
    float trace = 0.6 + 0.09 * sin(phase) * sin(0.37 * phase + 9.0 * seed) + 0.03 * sin(2.7 * phase);
    float grid = max(stripes(at.x * 14.0, 0.08, pixel * 14.0), stripes(at.y * 10.0, 0.08, pixel * 10.0));
    float plot = block(at - vec2(0.33, 0.6), vec2(0.28, 0.18), pixel);
    light += plot * (line(abs(at.y - trace), 0.012, pixel) + 0.14 * grid + 0.08 * step(at.y, trace));

    vec4 bar = dice(vec2(at.x * 16.0, seed * 99.0));
    float top = 0.17 + 0.15 * bar.x + 0.025 * sin(frame.time * (0.5 + bar.y) + 6.0 * bar.z);
    float bars = block(at - vec2(0.34, 0.22), vec2(0.28, 0.14), pixel) * stripes(at.x * 16.0, 0.66, pixel * 16.0);
    light += bars * (0.08 + 0.7 * saturate((top - at.y) / pixel + 0.5));

    vec2 word = at * vec2(26.0, 11.0);
    float inked = mix(0.7, step(0.28, dice(word + floor(seed * 99.0)).x), resolved(1.0, pixel * 26.0));
    float words = block(at - vec2(0.81, 0.44), vec2(0.14, 0.36), pixel) * inked;
    light += 0.55 * words * stripes(word.y, 0.42, pixel * 11.0) * stripes(word.x, 0.8, pixel * 26.0);
    return light + 0.025;
}

// Which of seven strokes each digit has, from bit 0: top, middle, bottom, then the upper left and
// right and the lower left and right.
const int STROKES[10] = int[](0x7D, 0x50, 0x37, 0x57, 0x5A, 0x4F, 0x6F, 0x51, 0x7F, 0x5F);

// The last two digits of a number, stencilled across the facet.
float stencilled(Sheet sheet, float number) {
    vec2 span = max(sheet.edges.xz + sheet.edges.yw, 1e-4), at = sheet.edges.xz / span - 0.5;
    float pixel = sheet.pixel / span.y;
    if (min(span.x, span.y) < 0.2) return 0.0;  // the side of the plate
    int whole = int(abs(number) + 0.5), strokes = STROKES[(at.x < 0.0 ? whole / 10 : whole) % 10];
    at.x = (at.x - sign(at.x) * 0.21) * 1.5;
    if (strokes == STROKES[1]) {
        float flag = block(vec2(at.x + 0.09, at.y - 0.24 - 0.8 * (at.x + 0.09)), vec2(0.08, 0.07), pixel);
        return max(block(at - vec2(0.03, 0.0), vec2(0.07, 0.37), pixel), flag);
    }
    int bar = abs(at.y) < 0.15 ? 1 : at.y > 0.0 ? 0 : 2, side = 3 + int(at.x > 0.0);
    float bars = block(vec2(at.x, at.y - 0.305 * float(1 - bar)), vec2(0.25, 0.065), pixel);
    float upper = block(vec2(abs(at.x), at.y) - vec2(0.18, 0.1525), vec2(0.07, 0.2175), pixel) * float(strokes >> side & 1);
    float lower = block(vec2(abs(at.x), at.y) - vec2(0.18, -0.1525), vec2(0.07, 0.2175), pixel) * float(strokes >> side + 2 & 1);
    float ink = max(bars * float(strokes >> bar & 1), max(upper, lower));
    if (strokes == STROKES[7]) ink = max(bars * float(bar == 0), block(vec2(at.x - 0.4 * at.y - 0.05, at.y), vec2(0.075, 0.37), pixel));
    // Corners are cut wherever two strokes turn, and an eight or a three has a waist.
    int turning = (strokes >> (at.y > 0.0 ? 0 : 2)) & (strokes >> (at.y > 0.0 ? side : side + 2)) & 1;
    if (turning == 1 && strokes != STROKES[7]) ink *= saturate((0.53 - abs(at.x) - abs(at.y)) / (1.4 * pixel) + 0.5);
    int posts = (strokes >> side & 1) + (strokes >> side + 2 & 1);
    float off = posts == 2 ? abs(at.y) : (strokes >> side & 1) == 1 ? at.y + 0.035 : 0.035 - at.y;
    if (bar == 1 && (strokes & 2) != 0 && posts > 0 && strokes != STROKES[4])
        ink *= saturate((off + 0.2 - abs(at.x)) / (1.4 * pixel) + 0.5);
    return ink;
}
