#include "cascades"

uniform vec2 uShadowTexel;

float shadowPair(vec3 point, vec2 texels) {
  vec3 offset = vec3(texels * uShadowTexel, 0.0);
  return 0.5 * (textureLod(uShadowMap, point + offset, 0.0) + textureLod(uShadowMap, point - offset, 0.0));
}

float softShadow(vec3 point) {
  #ifdef CLOSE_UP
    return 0.5 * (shadowPair(point, vec2(0.7, 0.3)) + shadowPair(point, vec2(-0.3, 0.7)));
  #else
    return shadowPair(point, vec2(0.45));
  #endif
}

// Blends the finest cascade that reaches this far into the next one, or into full light after the last.
float sunlight(vec3 world, vec3 normal) {
  float distance = length(world.xz - uEye.xz);
  vec3 fine = shadowPoint(0, world, normal);
  #if CASCADES == 1
    return mix(1.0, textureLod(uShadowMap, fine, 0.0), withinCascade(0, distance, fine));
  #endif
  vec3 coarse = shadowPoint(1, world, normal);
  float within = withinCascade(0, distance, fine);
  #if CASCADES > 2
    if (within == 0.0) {
      fine = coarse;
      coarse = shadowPoint(2, world, normal);
      within = withinCascade(1, distance, fine);
    }
  #endif
  float lit = softShadow(within > 0.0 ? fine : coarse);
  if (within > 0.0 && within < 1.0) lit = mix(textureLod(uShadowMap, coarse, 0.0), lit, within);
  return mix(1.0, lit, max(within, withinCascade(CASCADES - 1, distance, coarse)));
}
