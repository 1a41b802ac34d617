// What a part's vertex shader hands on, besides what a hull's does.
#include "common/passed.glsl"

PASSED Part {
    vec3 in_stock;
    flat int grain;  // or FLOOR
    flat float frozen;
    flat float translucent;
} part;

const int FLOOR = -1;

#ifdef VERTEX_STAGE
void pass_part(vec3 position) {
    part.in_stock = in_stock(position);
    part.grain = part_glow.w > 0.0 ? FLOOR : part_grain();
    part.frozen = part_ratio.w;
    part.translucent = part_finish.z;
}
#endif
