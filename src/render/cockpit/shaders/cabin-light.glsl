// The light in a cockpit. Places are along the craft's own axes.
#include "common"
#include "air"
#include "light"
#include "tone"

varying vec3 vFromSun;

#ifdef VERTEX
  #include "land-shade"
  #include "cascades"

  uniform mat4 uCraft;
  uniform mat4 uCraftToPicture;
  uniform mat4 uCraftToSun;
  // The eye.
  uniform vec3 uSeat;

  // What the city, the land and the clouds leave of the sun. The craft is too small for that to differ across it.
  float sunOnCraft() {
    vec3 world = uCraft[3].xyz;
    placeInShade(world);
    vec3 point = shadowPoint(0, world, uToLight);
    return landLight() * mix(1.0, textureLod(uShadowMap, point, 0.0), withinCascade(0, 0.0, point));
  }

  // Light comes in from all round, and is thrown about.
  vec3 cabinAmbient(vec3 facing) {
    return mix(ambientLight(facing, 1.0), ambientLight(vec3(0.0, 1.0, 0.0), 1.0), 0.3) + 0.07 * uLight + uCityGlow * streetLight(uCraft[3].y);
  }

  void placeInCabin(vec3 place, vec3 normal) {
    vFromSun = 0.5 + 0.5 * (uCraftToSun * vec4(place + 0.003 * normal, 1.0)).xyz;
    gl_Position = uCraftToPicture * vec4(place, 1.0);
    // It is nearer than the near plane, so it gets a sliver of the depth range to itself, from 12 cm out.
    gl_Position.z = 0.009 * (gl_Position.w - 0.12) - gl_Position.w;
  }
#else
  uniform sampler2DShadow uCabinShadows;

  float tap(vec2 off) {
    return textureLod(uCabinShadows, vFromSun + vec3(off, 0.0), 0.0);
  }

  float sunInCabin() {
    #ifdef LEAN
      float lit = tap(vec2(0.0));
    #else
      // Four, about a texel apart, smooth the steps of an edge.
      float lit = 0.25 * (tap(vec2(1e-3, 4e-4)) + tap(vec2(-4e-4, 1e-3)) + tap(vec2(-1e-3, -4e-4)) + tap(vec2(4e-4, -1e-3)));
    #endif
    vec2 off = abs(vFromSun.xy - 0.5);
    return max(lit, step(0.5, max(off.x, off.y)));
  }
#endif
