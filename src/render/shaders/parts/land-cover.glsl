// What grows and what is built on the land, painted: fields, forest, snow, and towns too far off to draw.
#include "pattern"
#include "room-light"

uniform vec3 uStrata[3];
uniform vec3 uCrops[3];
// Tiles, plaster and stone.
uniform vec3 uRoofs[3];
uniform vec3 uForest;
uniform float uSnowLine;
uniform float uBoxRange;

const vec3 SNOW = vec3(0.86, 0.9, 0.96);

// 1 where a share passes a half, with an edge as soft as a pixel.
float passes(float share, float blur) {
  return saturate((share - 0.5) / (0.01 + 0.0006 * blur) + 0.5);
}

// Beds of rock, which lie level across the whole land.
vec3 strata(float height, float blur) {
  vec4 bed = windowTexel(vec2(0.5, height / 12.0 + 0.4 * sin(height / 17.0)), vec2(blur / 12.0));
  return mix(mix(uStrata[0], uStrata[1], smoothstep(0.45, 0.2, bed.b)), uStrata[2], smoothstep(0.65, 0.9, bed.b)) * (0.85 + 0.3 * bed.a);
}

vec3 farmland(vec3 albedo, vec2 place, float share, vec2 blur) {
  vec2 plot = place / vec2(128.0, 64.0);
  // Every other pair of rows is turned, and each row has its own offset.
  bool isTurned = mod(floor(plot.x / 2.0) + floor(plot.y / 4.0), 2.0) > 0.5;
  if (isTurned) plot = plot.yx * vec2(0.5, 2.0);
  vec2 soft = (isTurned ? blur.yx : blur) / vec2(128.0, 64.0);
  float pick = scatter(mod(floor(plot), 32.0));
  vec3 crop = pick < 0.36 ? uCrops[1] : pick < 0.6 ? uCrops[0] : pick < 0.78 ? uCrops[2] : albedo;
  crop = mix(crop * (0.8 + 0.3 * fract(7.0 * pick)), 0.25 * (uCrops[0] + uCrops[1] + uCrops[2] + albedo), saturate(1.5 * max(soft.x, soft.y) - 0.4));
  #ifndef LEAN
    crop *= 0.88 + 0.24 * stripes(plot.y * 16.0, 0.5, soft.y * 16.0);
    crop = mix(0.7 * uForest, crop, both(stripes(plot, vec2(0.97, 0.94), soft)));
  #endif
  return mix(albedo, crop, passes(share + 0.3 * (fract(13.0 * pick) - 0.5), blur.x));
}

// `cover` holds the shares of forest, fields, town and pool. The town's lights come back in `lights`.
// A wall has the cover of the top above it, as far as it is not bare `rock`.
vec3 covered(vec3 albedo, vec4 cover, vec3 world, float rock, float isWall, vec3 blurs, out vec3 lights) {
  vec2 place = mix(world.xz, vec2(world.x + world.z, 2.0 * world.y), isWall);
  vec2 blur = mix(blurs.xz, vec2(blurs.x + blurs.z, 2.0 * blurs.y), isWall);
  float pixel = max(blur.x, blur.y);
  vec2 grain = textureLod(uNoise, place / 1024.0, log2(0.2 * pixel)).rg - 0.5;
  // Houses are painted from where the real ones begin to shrink away.
  float town = cover.b;
  #ifdef RELIEF
    town *= smoothstep(16.0, 28.0, awayTo(world) / uBoxRange);
  #endif
  float lot = town > 0.02 ? 32.0 : 8.0;
  vec4 texel = windowTexel(place / lot, blur / lot);

  albedo *= 0.84 + 0.5 * grain.y + 0.12 * (texel.a - 0.5);
  #ifdef RELIEF
    albedo = farmland(albedo, place, cover.g * (1.0 - isWall), blur);
  #endif
  albedo = mix(albedo, uForest * (0.3 + 0.95 * texel.b + grain.y), passes(cover.r + 0.3 * grain.x + 0.08 * (texel.a - 0.5), pixel));
  #ifdef RELIEF
    albedo = mix(albedo, strata(world.y, blurs.y) * (0.62 + 0.3 * grain.y + 0.1 * texel.a), isWall * rock);
    float snow = 0.5 + min((world.y - uSnowLine) / 1100.0, 0.4) + 0.6 * grain.x + 0.25 * grain.y - isWall * rock * (0.2 + 0.16 * step(0.5, texel.b));
    albedo = mix(albedo, SNOW, passes(snow, pixel));
  #endif

  float isDense = smoothstep(0.56, 0.75, town);
  float streets = (1.0 - isWall) * (1.0 - both(stripes(place / 128.0, vec2(0.86), blur / 128.0)));
  float avenues = (1.0 - isWall) * (1.0 - both(stripes(place / CHUNK_SIZE, vec2(0.91), blur / CHUNK_SIZE)));
  vec3 roofs = mix(mix(0.8 * uRoofs[0], uRoofs[1], max(0.15 + 0.4 * texel.a, isWall * step(0.35, texel.a))), 0.6 * uRoofs[2], isDense) * (0.1 + 1.1 * texel.b);
  roofs = mix(roofs, vec3(0.08, 0.085, 0.1), max(streets, avenues) * saturate(1.3 * town - 0.2));
  float built = saturate(2.2 * town + 8.0 * min(town, 0.1) * (texel.g - 0.85)) * (1.0 - 0.8 * isWall * rock);
  lights = uNight * town * (LAMPLIGHT * (0.25 * streets + 0.7 * avenues * isDense) + 0.5 * roomLight(texel, 0.3 * isDense));
  // Nearer, where the houses are real, their lamps light the ground between them.
  lights += uNight * (cover.b - town) * LAMPLIGHT * 0.35 * albedo * texel.g;
  return mix(albedo, roofs, built);
}
