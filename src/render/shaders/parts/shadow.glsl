uniform sampler2DShadow uShadowMap;
uniform vec2 uShadowTexel;
// From the world to each cascade's slot of the atlas.
uniform mat4 uCascades[3];
// Each cascade's reach and texel, in metres.
uniform vec4 uCascadeSizes[3];

// Lifted off its surface by a little more than the filter's width, a point cannot shadow itself.
vec3 shadowPoint(int cascade, vec3 world, vec3 normal) {
  float lift = uCascadeSizes[cascade].y * (DETAIL > 0 ? 1.6 : 1.1);
  return (uCascades[cascade] * vec4(world + normal * lift, 1.0)).xyz;
}

// 1 within a cascade's reach, easing to 0 at its end.
float withinCascade(int cascade, float distance) {
  return saturate(4.0 - 4.0 * distance / uCascadeSizes[cascade].x);
}

#if DETAIL == 0
  // One lookup in the widest cascade, placed by the vertex shader. `w` fades the shadow out with distance.
  varying vec4 vShadow;

  #ifdef VERTEX
    void placeShadow(vec3 world, vec3 normal) {
      vShadow = vec4(shadowPoint(CASCADES - 1, world, normal), withinCascade(CASCADES - 1, length(world.xz - uEye.xz)));
    }
  #else
    #define sunlight(world, normal) (1.0 + vShadow.w * (textureLod(uShadowMap, vShadow.xyz, 0.0) - 1.0))
  #endif
#elif defined(VERTEX)
  void placeShadow(vec3 world, vec3 normal) {}
#else
  float softShadow(vec3 point) {
    vec2 a = vec2(0.7, 0.3) * uShadowTexel;
    vec2 b = vec2(-0.3, 0.7) * uShadowTexel;
    return 0.25 * (
      textureLod(uShadowMap, vec3(point.xy + a, point.z), 0.0) + textureLod(uShadowMap, vec3(point.xy - a, point.z), 0.0) +
      textureLod(uShadowMap, vec3(point.xy + b, point.z), 0.0) + textureLod(uShadowMap, vec3(point.xy - b, point.z), 0.0));
  }

  // Blends the finest cascade that reaches this far into the next one, or into full light after the last.
  float sunlight(vec3 world, vec3 normal) {
    float distance = length(world.xz - uEye.xz);
    vec3 fine = shadowPoint(0, world, normal);
    vec3 coarse = shadowPoint(1, world, normal);
    float within = withinCascade(0, distance);
    #if CASCADES > 2
      if (within == 0.0) {
        fine = coarse;
        coarse = shadowPoint(2, world, normal);
        within = withinCascade(1, distance);
      }
    #endif
    float lit = softShadow(within > 0.0 ? fine : coarse);
    if (within > 0.0 && within < 1.0) lit = mix(textureLod(uShadowMap, coarse, 0.0), lit, within);
    return mix(1.0, lit, withinCascade(CASCADES - 1, distance));
  }
#endif
