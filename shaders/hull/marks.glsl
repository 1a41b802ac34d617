// The means of drawing on a hull: a flat sheet laid on it, and noise.
#include "common/lines.glsl"
#include "hull/material.glsl"

// The plane of the model's axes that lies nearest to the surface, in units of the pattern's size.
struct Sheet {
    float size;   // that unit, in metres
    vec2 at;      // x runs along the ship wherever it can
    vec3 along;   // the directions in the model in which `at` grows
    vec3 across;
    vec2 blur;    // a pixel's extent in `at`
    float pixel;  // the same, in no direction
    vec4 edges;   // to the facet's left, right, lower and upper edges
    float edge;   // the least of them
};

Sheet sheet_at(Point point) {
    float size = exp2((point.baked.a - 0.5) * GRAIN_OCTAVES);
    // The weights keep a face at 45 degrees from wavering between two planes.
    vec3 lean = abs(point.normal) * vec3(1.0, 1.07, 0.94);
    bool end = lean.z > max(lean.x, lean.y), deck = !end && lean.y > lean.x;
    Sheet sheet;
    sheet.size = size;
    sheet.along = end ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
    sheet.across = deck ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0);
    sheet.at = vec2(dot(point.position, sheet.along), dot(point.position, sheet.across)) / size;
    vec3 right = dFdx(point.position), up = dFdy(point.position);
    vec3 extent = sqrt(right * right + up * up) / size + 1e-6;
    sheet.blur = vec2(dot(extent, sheet.along), dot(extent, sheet.across));
    sheet.pixel = 0.7 * length(extent);
    sheet.edges = max(point.edges, 0.0) / size;
    sheet.edge = min(min(sheet.edges.x, sheet.edges.y), min(sheet.edges.z, sheet.edges.w));
    return sheet;
}

// Four unrelated numbers from 0 to 1 for a cell of a grid.
vec4 dice(vec2 cell) {
    uvec2 whole = uvec2(ivec2(floor(cell)));
    uint bits = whole.x * 0x2C1B3C6Du + whole.y * 0x297A2D39u + 1u;
    bits = (bits ^ bits >> 15u) * 0x45D9F3B5u;
    return unpackUnorm4x8((bits ^ bits >> 14u) * 0x2C1B3C6Du);
}

// Four smooth noises from 0 to 1, blended over the three corners of a cell of a triangular grid.
vec4 mottle(vec2 at) {
    at.x += 0.5 * at.y;
    vec2 part = fract(at);
    float low = min(part.x, part.y), high = max(part.x, part.y);
    vec2 side = part.x > part.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0), cell = floor(at);
    return dice(cell) * (1.0 - high) + dice(cell + side) * (high - low) + dice(cell + 1.0) * low;
}
