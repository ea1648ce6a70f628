// A face with no windows. `shine` is how much of its own light it gives off here.
vec3 bareSurface(float finish, float inside, vec2 blur, vec4 texel, out float shine) {
  vec3 albedo = vWall.rgb;
  shine = 1.0;
  if (finish < RIBBED + 0.5) {
    vec2 ribs = stripes(vCell.xy, vec2(0.5, 0.94), blur);
    albedo *= mix(1.0, (0.85 + 0.25 * ribs.x) * (0.5 + 0.53 * ribs.y), is(finish, RIBBED));
  } else if (finish < LEAVES + 0.5) {
    albedo *= (0.62 + 0.76 * texel.b) * (1.0 + 0.22 * vCell.w * (1.0 - abs(vNormal.y)));
  } else if (finish < SIGN + 0.5) {
    // Each cell is a glyph of blocks, five by five with its border.
    vec2 dots = vCell.xy * 5.0;
    float ink = step(0.42, scatter(floor(dots) + round(vGlass.z))) * both(step(abs(fract(vCell.xy) - 0.5), vec2(0.3)));
    ink = mix(ink, 0.21, saturate(8.0 * max(blur.x, blur.y) - 0.5));
    float isReversed = step(0.5, fract(round(vGlass.z) * 0.37));
    shine = mix(1.0, mix(0.05 + 1.5 * ink, 0.55 - 0.5 * ink, isReversed), inside);
    albedo = mix(vec3(0.03), albedo, saturate(shine * 1.5));
  } else if (finish > PAD + 0.5) {
    float across = 0.5 * vCell.z * (2.0 * 15.0) / LANE_WIDTH;
    float lines = stripes(across + 0.5, 0.05, blur.x / LANE_WIDTH) * stripes(vWorld.z / 8.0, 0.45, blur.y / 8.0);
    albedo = mix(albedo, vec3(0.7), lines) * (1.0 + 8.0 * uNight * LAMPLIGHT);
  } else if (finish > GARDEN + 0.5) {
    vec2 soft = 2.0 * blur / 24.0;
    float ring = band(length(vCell.zw) - 0.78, 0.05, soft.x + soft.y);
    float letter = max(both(band(vec2(abs(vCell.z) - 0.24, vCell.w), vec2(0.06, 0.38), soft)), both(band(vCell.zw, vec2(0.24, 0.06), soft)));
    albedo = mix(mix(albedo, vec3(0.9, 0.6, 0.08), ring), vec3(0.85), letter);
  } else if (finish > LIT + 0.5) {
    // A pale parapet, and its shade on the roof within.
    vec2 fromEdge = (1.0 - abs(vCell.zw)) * vCell.xy / (vCell.zw + 1.0001);
    float shade = 0.62 + 0.38 * saturate(min(fromEdge.x, fromEdge.y) / 1.6 + blur.x * 0.3);
    albedo = mix(vec3(0.56, 0.54, 0.5), albedo * shade * (0.88 + 0.24 * texel.b), inside);
  }
  return albedo;
}
