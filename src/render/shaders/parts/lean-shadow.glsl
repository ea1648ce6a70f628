// One lookup in the widest cascade, placed by the vertex shader. `w` fades the shadow out with distance.
#include "cascades"

varying vec4 vShadow;

#ifdef VERTEX
  void placeShadow(vec3 world, vec3 normal) {
    vShadow = vec4(shadowPoint(CASCADES - 1, world, normal), withinCascade(CASCADES - 1, length(world.xz - uEye.xz)));
  }
#else
  float sunlight() {
    #ifdef SHADOWS
      return 1.0 + vShadow.w * (textureLod(uShadowMap, vShadow.xyz, 0.0) - 1.0);
    #else
      return 1.0;
    #endif
  }
#endif
