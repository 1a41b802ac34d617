// What each `Scar` does to a hull.
#include "decals/touch.glsl"

const vec3 SCOURED = vec3(0.24, 0.23, 0.22);
const vec3 TEMPERED = vec3(0.09, 0.055, 0.03);  // steel that has been hot

// Each is from 0 to 1, but for the slope.
struct Harm {
    float soot;
    float bare;
    float pit;
    float heat;
    vec2 slope;
};

// 1 where `value` is under `edge`, over a pixel's width.
float under(float edge, float value, float pixel) { return saturate((edge - value) / (1.4 * pixel) + 0.5); }

// `rag` roughens outlines, `grit` is finer, and `rays` varies only round the middle.
Harm hole(Touch touch, vec4 rag, vec4 grit, vec4 rays) {
    float away = touch.away, pixel = touch.pixel, torn = away * (1.0 + 0.5 * rag.x + 0.25 * grit.x);
    float pit = under(0.13, torn, pixel), lip = under(0.19, torn, pixel) - pit;
    float bare = under(0.27, away * (1.0 + 0.7 * rays.y + 0.5 * rag.y + 0.5 * grit.y), pixel);
    float spatter = under(-0.3 - 0.12 * away, grit.z, 9.0 * pixel) * saturate(2.6 - 4.0 * away);
    float soot = saturate(2.6 * (1.0 - away * (1.22 + 0.7 * rays.x + 0.25 * rag.z)));
    float heat = max(max(lip, 0.62 * pit), max(0.7 * spatter, (1.0 - pit) * (1.15 - 3.0 * torn + 0.5 * grit.w)));
    vec2 outward = touch.at.xy / (away + 1e-4);
    return Harm(soot, max(bare, spatter), pit, heat, outward * (0.9 * lip - 1.2 * pit - 0.25 * bare));
}

Harm scorch(Touch touch, vec4 rag, vec4 grit, vec4 rays) {
    float away = touch.away * (1.15 + 0.5 * rag.x + 0.5 * rays.x), pixel = touch.pixel;
    float flaked = under(0.32 - away, 0.7 * rag.y + 0.5 * grit.y, 4.0 * pixel);
    float pit = under(-0.26 - 0.25 * away, grit.z, 9.0 * pixel);
    float veins = saturate(1.0 - 12.0 * abs(rag.z + 0.4 * grit.x));
    float heat = saturate(1.35 - 1.9 * away) * max(0.25 + 0.75 * veins, pit);
    return Harm(saturate(2.4 - 2.4 * away), 0.35 * flaked, pit, heat, 0.5 * rag.zw * saturate(1.0 - away));
}

// Plating peeled back from the frames beneath, which burn for a long while.
Harm wound(Touch touch, vec4 rag, vec4 grit, vec4 rays) {
    float pixel = touch.pixel, torn = touch.away * (1.0 + 0.45 * rag.x + 0.2 * grit.x);
    float open = under(0.5, torn, pixel), lip = under(0.53, torn, pixel) - open;
    float frames = max(stripes(touch.at.x * 5.0, 0.2, pixel * 5.0), stripes(touch.at.y * 9.0, 0.12, pixel * 9.0));
    frames *= under(0.15, rag.y, 3.0 * pixel);
    float heat = max(lip * (0.75 + grit.y + rag.w), open * (1.0 - frames) * saturate(0.05 + 1.7 * rag.z + 0.9 * grit.z));
    float soot = saturate(3.0 * (1.0 - touch.away * (1.1 + 0.3 * rays.x)));
    return Harm(soot, max(lip, 0.5 * frames * open), open * (1.0 - frames), heat, touch.at.xy * lip + rag.zw * open);
}

Harm scrape(Touch touch, vec4 rag) {
    vec2 grain = touch.at.xy * vec2(1.3, 34.0) + 99.0 * touch.decal.seed;
    vec4 score = (mottle(grain) - 0.5) * resolved(0.04, touch.pixel);
    float within = 1.0 - length(touch.at * vec3(1.0, 2.2, 1.5)) + 0.3 * rag.x;
    float bare = saturate(9.0 * (within + 1.1 * score.x - 0.4));
    return Harm(0.7 * saturate(2.5 * within), bare, 0.0, bare * saturate(0.8 * within + 1.6 * score.y), vec2(0.0, 0.8 * score.z * bare));
}

// From black through dull red to yellow.
vec3 incandescence(float heat) {
    float squared = heat * heat;
    return look.decals_glow * squared * heat * vec3(1.0, 0.05 + 0.5 * squared, 0.16 * squared * squared);
}

void scar(inout Material material, Point point, Instance instance) {
    float pixel = 0.7 * length(vec2(length(dFdx(hull.world)), length(dFdy(hull.world))));
    vec3 face = rotate(hull.orientation, point.normal);
    bool stone = code(point.finish.a) == PATTERN_ROCK;
    for (Touch touch = decals_here(); next_decal(touch, instance, pixel);) {
        Decal decal = touch.decal;
        // It does not show through on the far side of a wing.
        float share = decal.scar == SCAR_WOUND ? 1.0 : saturate(1.6 + 3.0 * dot(face, decal.normal));
        share *= effects.decals * saturate(10.0 - 10.0 * touch.away);
        // On a face that is steep to it, its marks run up the face instead of being stretched.
        vec2 lean = vec2(dot(face, decal.along), dot(face, touch.across));
        touch.at.xy -= touch.at.z * lean;
        vec2 own = touch.at.xy + 99.0 * decal.seed;
        vec4 rag = (mottle(6.0 * own) - 0.5) * resolved(0.17, touch.pixel);
        vec4 grit = (mottle(23.0 * own.yx) - 0.5) * resolved(0.05, touch.pixel);
        vec4 rays = mottle(4.5 * touch.at.xy / (length(touch.at.xy) + 1e-4) + 99.0 * decal.seed) - 0.5;
        rays *= resolved(0.2, touch.pixel);
        Harm harm;
        float cooling = look.decals_cooling * sqrt(decal.radius);
        switch (decal.scar) {
            case SCAR_HOLE: harm = hole(touch, rag, grit, rays); break;
            case SCAR_SCORCH: harm = scorch(touch, rag, grit, rays); break;
            case SCAR_WOUND: harm = wound(touch, rag, grit, rays); cooling *= 3.0; break;
            default: harm = scrape(touch, rag);
        }
        float soot = share * look.decals_soot * harm.soot, bare = share * harm.bare, pit = share * harm.pit;
        float heat = saturate(harm.heat) * decal.heat * exp(-decal.age / cooling);
        bare *= saturate(1.0 - 2.5 * heat);  // or sunlight would wash its glow out
        soot = max(soot, share * saturate(3.0 * heat));
        vec3 beneath = stone ? vec3(0.1) : mix(SCOURED, TEMPERED, saturate(harm.heat - 0.2 + rag.w));
        material.albedo = mix(mix(material.albedo, vec3(0.006), soot * (2.0 - soot)), beneath, bare) * (1.0 - 0.98 * pit);
        material.metalness = mix(mix(material.metalness, 0.8, soot), stone ? 0.0 : 0.75, bare);
        material.roughness = mix(mix(material.roughness, 0.9, soot), stone ? 0.9 : 0.45, bare);
        material.occlusion *= 1.0 - 0.9 * pit;
        vec3 tilt = share * (harm.slope.x * decal.along + harm.slope.y * touch.across);
        material.normal += unrotate(hull.orientation, tilt);
        material.emission *= 1.0 - max(soot, pit);
        material.emission += share * incandescence(heat);
    }
}
