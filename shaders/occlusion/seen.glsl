// Reads what horizons.comp found, from those of the four nearest texels that are on this surface.

layout(binding = UNIT_OCCLUSION) uniform sampler2DArray openness_and_distance;

float openness_seen(int view) {
    float ahead = 1.0 / gl_FragCoord.w, slack = 0.005 * ahead + min(2.0 * fwidth(ahead), 0.1 * ahead);
    if (effects.occlusion == 0.0) return 1.0;
    vec2 at = min(0.5 * floor(gl_FragCoord.xy), floor(0.5 * frame.scene_size - 0.5) - 0.001);
    vec3 uv = vec3((floor(at) + 1.0) / textureSize(openness_and_distance, 0).xy, view);
    vec2 t = fract(at), s = 1.0 - t;
    vec4 weights = vec4(s.x * t.y, t.x * t.y, t.x * s.y, s.x * s.y) + 0.02;
    weights *= clamp(2.0 - abs(textureGather(openness_and_distance, uv, 1) - ahead) / slack, 0.0, 1.0);
    // What is too thin for any of them to have met is taken to be open.
    return (dot(weights, textureGather(openness_and_distance, uv, 0)) + 1e-4) / (dot(weights, vec4(1.0)) + 1e-4);
}
