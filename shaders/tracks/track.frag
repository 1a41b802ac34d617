// Multiplies the ground's light, so a track has whatever shadows and lamps the ground has.
#include "common/maths.glsl"
#include "tracks/varyings.glsl"

layout(location = 0, index = 0) out vec4 added;
layout(location = 0, index = 1) out vec4 kept;

const float LUGS = 1.8;  // in each width of its length

float bump(float x, float middle, float reach) { return smoothstep(reach, 0.0, abs(x - middle)); }

void main() {
    float x = abs(print.at.x), way = sign(print.at.x), blur = fwidth(print.at.x);
    float rut = print.marks.x, lugs = print.marks.y, rubber = print.marks.z, scratches = print.marks.w;
    float within = smoothstep(1.05 + blur, 0.8 - blur, x), sharp = saturate(1.4 - 1.6 * blur);

    float phase = LUGS * print.at.y + 0.45 * x + 0.25 * way;
    float pressed = lugs * within * smoothstep(0.02, 0.14, x) * saturate(1.3 - 3.0 * fwidth(LUGS * print.at.y));
    float ridge = sin(2.0 * PI * phase), flank = cos(2.0 * PI * phase);
    // Its walls face inwards, and the berms beyond them outwards.
    float facing = way * (0.45 * bump(x, 1.25, 0.2) - bump(x, 0.92, 0.26)) * sharp;
    float relief = 0.6 * rut * facing * print.sun.x + 0.3 * pressed * flank * print.sun.y;
    float tone = 1.0 - 0.3 * rut * within + 0.1 * rut * bump(x, 1.15, 0.28) + 0.17 * pressed * ridge + relief;

    float streaks = sharp * sin(11.0 * print.at.x + sin(0.4 * print.at.y)) * sin(4.3 * print.at.x + 1.0);
    tone *= 1.0 - rubber * within * (0.72 + 0.16 * streaks);
    tone *= 1.0 + scratches * within * (0.25 + 0.3 * streaks);
    added = vec4(0.0);
    // The newest length runs on to where the tyre will be at the end of the tick.
    kept = vec4(vec3(print.at.z < 0.0 ? 1.0 : max(tone, 0.08)), 1.0);
}
