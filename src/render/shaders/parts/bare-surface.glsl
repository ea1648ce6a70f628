// The faces that have no windows. Each function gives an albedo.

vec3 ribbed(vec2 blur) {
  vec2 ribs = stripes(vCell.xy, vec2(0.5, 0.94), blur);
  return vWall.rgb * (0.85 + 0.25 * ribs.x) * (0.5 + 0.53 * ribs.y);
}

// Dappled, and darker toward the underside.
vec3 leaves(vec4 texel) {
  return vWall.rgb * (0.62 + 0.76 * texel.b) * (1.0 + 0.22 * vCell.w * (1.0 - abs(vNormal.y)));
}

// Each cell is a glyph of blocks, five by five with its border. This gives how brightly the point shines.
float lettering(float inside, vec2 blur) {
  float isInGlyph = both(step(abs(fract(vCell.xy) - 0.5), vec2(0.3)));
  float ink = isInGlyph * step(0.42, scatter(floor(vCell.xy * 5.0) + round(vGlass.z)));
  ink = mix(ink, 0.21, saturate(8.0 * max(blur.x, blur.y) - 0.5));
  float isReversed = step(0.5, fract(round(vGlass.z) * 0.37));
  return mix(1.0, mix(0.05 + 1.5 * ink, 0.55 - 0.5 * ink, isReversed), inside);
}

// A road, which runs up its face and is lit at night.
vec3 deck(vec2 blur) {
  float lane = 0.5 * (vCell.x - cellsToFarEdge().x) / LANE_WIDTH;
  float lines = stripes(lane + 0.5, 0.05, blur.x / LANE_WIDTH) * stripes(vCell.y / 8.0, 0.45, blur.y / 8.0);
  return mix(vWall.rgb, vec3(0.7), lines) * (1.0 + 8.0 * uNight * LAMPLIGHT);
}

// An H in a ring, on worn plates.
vec3 landingPad(vec2 blur, vec4 texel) {
  vec2 soft = blur / 12.0;
  float ring = band(length(vCell.zw) - 0.78, 0.05, soft.x + soft.y);
  float uprights = both(band(vec2(abs(vCell.z) - 0.24, vCell.w), vec2(0.06, 0.38), soft));
  float bar = both(band(vCell.zw, vec2(0.24, 0.06), soft));
  return mix(mix(vWall.rgb, vec3(0.9, 0.6, 0.08), ring), vec3(0.85), max(uprights, bar)) * (0.91 + 0.18 * texel.b);
}

// A pale parapet, and its shade on the roof within.
vec3 flatRoof(float inside, vec2 blur, vec4 texel) {
  vec2 fromEdge = min(vCell.xy, cellsToFarEdge());
  float shade = 0.62 + 0.38 * saturate(min(fromEdge.x, fromEdge.y) / 1.6 + blur.x * 0.3);
  return mix(vec3(0.56, 0.54, 0.5), vWall.rgb * shade * (0.92 + 0.16 * texel.b), inside);
}

// Its albedo, and the light that it gives off.
mat2x3 bareSurface(float inside, vec2 blur, vec4 texel) {
  float finish = round(vWall.a);
  vec3 albedo = vWall.rgb;
  float shine = 1.0;
  if (finish == SIGN) {
    shine = lettering(inside, blur);
    albedo = mix(vec3(0.03), albedo, saturate(1.5 * shine));
  }
  if (finish == RIBBED) albedo = ribbed(blur);
  if (finish == LEAVES) albedo = leaves(texel);
  if (finish == ROAD) albedo = deck(blur);
  if (finish == PAD) albedo = landingPad(blur, texel);
  if (finish == GRAVEL || finish == GARDEN) albedo = flatRoof(inside, blur, texel);
  // A pad is floodlit.
  return mat2x3(albedo, finish == PAD ? 0.3 * uNight * albedo : vPane.rgb * shine);
}
