// What grows and what is built on the land, painted: fields, forest, snow, and towns too far off to draw.
#include "pattern"
#include "room-light"

// 1 where a share passes a half, with an edge as soft as a pixel.
float passes(float share, float blur) {
  return saturate((share - 0.5) / (0.01 + 0.0006 * blur) + 0.5);
}

vec3 farmland(vec3 albedo, vec2 place, float share, vec2 blur) {
  vec2 plot = place / vec2(128.0, 64.0);
  // Every other square of eight is turned.
  bool isTurned = mod(floor(plot.x / 2.0) + floor(plot.y / 4.0), 2.0) > 0.5;
  if (isTurned) plot = plot.yx * vec2(0.5, 2.0);
  vec2 soft = (isTurned ? blur.yx : blur) / vec2(128.0, 64.0);
  float pick = scatter(mod(floor(plot), 32.0));
  vec3 crop = pick < 0.36 ? uCrops[1] : pick < 0.6 ? uCrops[0] : pick < 0.78 ? uCrops[2] : albedo;
  crop = mix(crop * (0.65 + 0.3 * fract(7.0 * pick)), 0.2 * (uCrops[0] + uCrops[1] + uCrops[2] + albedo), saturate(1.5 * max(soft.x, soft.y) - 0.4));
  crop *= 0.88 + 0.24 * stripes(plot.y * 16.0, 0.5, soft.y * 16.0);
  crop = mix(0.7 * uForest, crop, both(stripes(plot, vec2(0.97, 0.94), soft)));
  return mix(albedo, crop, passes(share + 0.3 * (fract(13.0 * pick) - 0.5), blur.x));
}

// Beds of rock, which lie level across the whole land.
vec3 strata(vec4 bed) {
  return mix(mix(uStrata[1], uStrata[0], smoothstep(0.2, 0.45, bed.b)), uStrata[2], smoothstep(0.65, 0.9, bed.b)) * (0.55 + 0.2 * bed.a);
}

// Roofs and streets, with a `texel` to a lot. The town's lights come back in `lights`.
vec3 townscape(vec3 albedo, float town, vec2 place, float isWall, vec2 blur, vec4 texel, out vec3 lights) {
  float isDense = smoothstep(0.56, 0.75, town);
  float streets = (1.0 - isWall) * (1.0 - both(stripes(place / 128.0, vec2(0.86), blur / 128.0)));
  float avenues = 0.0;
  #ifndef RELIEF
    avenues = 1.0 - both(stripes(place / CHUNK_SIZE, vec2(0.91), blur / CHUNK_SIZE));
  #endif
  vec3 roofs = mix(mix(0.8 * uRoofs[0], uRoofs[1], max(0.15 + 0.4 * texel.a, isWall * step(0.35, texel.a))), 0.6 * uRoofs[2], isDense) * (0.1 + 1.1 * texel.b);
  roofs = mix(roofs, SNOW * (0.45 + 0.55 * texel.b), 0.85 * uSnow * (1.0 - isWall));
  roofs = mix(roofs, vec3(0.08, 0.085, 0.1), max(streets, avenues) * saturate(1.3 * town - 0.2));
  lights = uNight * town * (LAMPLIGHT * (0.25 * streets + 0.7 * avenues) + 0.5 * roomLight(texel, 0.3 * isDense));
  return mix(albedo, roofs, saturate(2.2 * town + 8.0 * min(town, 0.1) * (texel.g - 0.85)));
}
