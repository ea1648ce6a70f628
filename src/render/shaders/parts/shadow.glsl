#include "cascades"

uniform vec2 uShadowTexel;

// Half of the filter's taps, on one side of the point or the other.
float shadowTaps(vec3 point, float side) {
  vec3 texel = vec3(side * uShadowTexel, 0.0);
  #ifdef CLOSE_UP
    return 0.5 * (textureLod(uShadowMap, point + texel * vec3(0.7, 0.3, 0.0), 0.0) + textureLod(uShadowMap, point + texel * vec3(-0.3, 0.7, 0.0), 0.0));
  #else
    return textureLod(uShadowMap, point + 0.45 * texel, 0.0);
  #endif
}

// Toward the end of the fine cascade, where a texel is smaller than a pixel, half of the taps move to the coarse one.
float blendedShadow(vec3 fine, vec3 coarse, float within) {
  bool isFine = within == 1.0;
  bool isCoarse = within == 0.0;
  return mix(shadowTaps(isFine ? fine : coarse, -1.0), shadowTaps(isCoarse ? coarse : fine, 1.0), isFine || isCoarse ? 0.5 : within);
}

// From one cascade and the next. After that there is full light.
float sunlightFrom(int first, vec3 world, vec3 normal) {
  float distance = length(world.xz - uEye.xz);
  vec3 fine = shadowPoint(first, world, normal);
  vec3 coarse = shadowPoint(first + 1, world, normal);
  float within = withinCascade(first, distance, fine);
  return mix(1.0, blendedShadow(fine, coarse, within), max(within, withinCascade(first + 1, distance, coarse)));
}

// From the finest cascade that reaches this far.
float sunlight(vec3 world, vec3 normal) {
  #if CASCADES == 2
    return sunlightFrom(0, world, normal);
  #endif
  float distance = length(world.xz - uEye.xz);
  vec3 fine = shadowPoint(0, world, normal);
  float within = withinCascade(0, distance, fine);
  #if CASCADES == 1
    return mix(1.0, textureLod(uShadowMap, fine, 0.0), within);
  #endif
  vec3 coarse = shadowPoint(1, world, normal);
  if (within == 0.0) {
    fine = coarse;
    coarse = shadowPoint(2, world, normal);
    within = withinCascade(1, distance, fine);
  }
  return mix(1.0, blendedShadow(fine, coarse, within), max(within, withinCascade(2, distance, coarse)));
}
