// One lookup in the widest cascade, placed by the vertex shader.
#include "cascades"

varying vec3 vShadow;

#ifdef VERTEX
  // Returns how much of a shadow shows this far off.
  float placeShadow(vec3 world, vec3 normal) {
    vShadow = shadowPoint(CASCADES - 1, world, normal);
    return withinCascade(CASCADES - 1, length(world.xz - uEye.xz), vShadow);
  }
#else
  float sunlight() {
    #ifdef SHADOWS
      return texture(uShadowMap, vShadow);
    #else
      return 1.0;
    #endif
  }
#endif
