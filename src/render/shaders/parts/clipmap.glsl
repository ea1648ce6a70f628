// The land's heights and covers, each in a layer for every size of cell.
// The ground's height in red, and in green the height under which the land hides the light.
uniform sampler2DArray uHeights;
// How many of its own cells each level reaches; the eye's height over the land; and the finest level that is there.
uniform vec3 uLand;
// In widths of the finest layer.
uniform vec2 uLandOrigin;

// What a place is drawn from: a level, how far it has blended into the next, and where it lies in each.
struct Lod {
  float level;
  float blend;
  float size;
  vec3 fine;
  vec3 coarse;
};

vec3 inLayer(vec2 place, float level) {
  float scale = exp2(-level);
  return vec3(place * scale / (CELL * TEXELS) + fract(uLandOrigin * scale), min(level, LEVELS - 1.0));
}

// It is smooth in `place`, so the land has no seam wherever two patches meet. `cell` is the place that is looked up.
Lod lodAt(vec2 place, vec2 cell) {
  #ifdef MIRRORED
    float reach = MIRROR_CELLS * CELL;
  #else
    float reach = uLand.x * CELL;
  #endif
  float away = length(vec3(place - uEye.xz, uLand.y)) / reach;
  float level = clamp(ceil(log2(away + 1e-3)), uLand.z, LEVELS - 1.0);
  float blend = saturate((away * exp2(-level) - BLEND_FROM) / (1.0 - BLEND_FROM));
  return Lod(level, blend, CELL * exp2(level) * (1.0 + blend), inLayer(cell, level), inLayer(cell, level + 1.0));
}

vec4 smoothly(sampler2DArray layers, Lod lod) {
  return mix(textureLod(layers, lod.fine, 0.0), textureLod(layers, lod.coarse, 0.0), lod.blend);
}

vec4 cellOf(sampler2DArray layers, vec3 at) {
  return texelFetch(layers, ivec3(fract(at.xy) * TEXELS, at.z), 0);
}

vec2 steppedHeights(Lod lod) {
  return mix(cellOf(uHeights, lod.fine), cellOf(uHeights, lod.coarse), lod.blend).rg;
}

// The land lies this far under its true height, and the sea twice as far, so that depth can tell them from a town's ground.
float sinkage(vec2 place) {
  return 0.04 + 0.0005 * length(vec3(place - uEye.xz, uLand.y));
}

// How much of the light reaches a thing at this height, over land whose shade reaches `shade`.
float overShade(float height, float shade, Lod lod) {
  return 0.75 + 3.0 * (height - shade) / lod.size;
}
