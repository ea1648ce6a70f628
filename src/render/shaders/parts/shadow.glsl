// The buildings' shadows. A vertex is placed in each cascade that it may lie in, and a pixel looks up the finest that
// reaches it. A program that is never near, or never far, first says which those are.
#include "cascades"

#ifndef FINEST
  #define FINEST 0
#endif
#ifndef WIDEST
  #define WIDEST (CASCADES - 1)
#endif

#ifdef PLACED_BY_PIXEL
  vec3 vShadows[WIDEST - FINEST + 1];
#else
  varying vec3 vShadows[WIDEST - FINEST + 1];
#endif

#if defined(VERTEX) || defined(PLACED_BY_PIXEL)
  void placeShadow(vec3 world, vec3 normal) {
    for (int i = FINEST; i <= WIDEST; i++) vShadows[i - FINEST] = shadowPoint(i, world, normal);
  }
#endif

#ifndef VERTEX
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

  // Past the widest cascade there is full light.
  float sunlight(vec3 world) {
    float distance = length(world.xz - uEye.xz);
    vec3 fine = vShadows[0];
    float within = withinCascade(FINEST, distance, fine);
    #if WIDEST == FINEST
      return mix(1.0, textureLod(uShadowMap, fine, 0.0), within);
    #else
      vec3 coarse = vShadows[1];
      #if WIDEST - FINEST == 2
        if (within == 0.0) {
          fine = coarse;
          coarse = vShadows[2];
          within = withinCascade(1, distance, fine);
        }
      #endif
      float shown = max(within, withinCascade(WIDEST, distance, vShadows[WIDEST - FINEST]));
      return mix(1.0, blendedShadow(fine, coarse, within), shown);
    #endif
  }
#endif
