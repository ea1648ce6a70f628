// GATHER keeps what is bright in the scene, SPREAD adds the blurs together, and otherwise this shrinks a blur.
#include "screen"

#ifndef VERTEX
  // Of the picture being drawn.
  uniform vec2 uTexel;
  uniform float uNight;
  #ifdef SPREAD
    uniform sampler2D uWide;
    uniform sampler2D uWidest;
  #endif

  vec3 glowAt(vec2 offset) {
    vec2 at = vAt + uTexel * offset;
    vec3 found = texture(uSource, at).rgb;
    #if defined(GATHER)
      // By day only the sun and its glints glow; by night, every light.
      float threshold = mix(0.93, 0.4, uNight * uNight);
      float level = mix(dot(found, vec3(0.3, 0.5, 0.2)), max(found.r, max(found.g, found.b)), uNight);
      return found * found * clamp((level - threshold) / (1.0 - threshold), 0.0, 1.0);
    #elif defined(SPREAD)
      return 0.9 * found + 0.8 * texture(uWide, vAt + 2.0 * uTexel * offset).rgb + 1.3 * texture(uWidest, vAt + 4.0 * uTexel * offset).rgb;
    #else
      return found;
    #endif
  }

  void main() {
    #ifdef GATHER
      vec3 inner = glowAt(vec2(-0.25, -0.25)) + glowAt(vec2(0.25, -0.25)) + glowAt(vec2(-0.25, 0.25)) + glowAt(vec2(0.25, 0.25));
    #else
      vec3 inner = 4.0 * glowAt(vec2(0.0));
    #endif
    vec3 outer = glowAt(vec2(-1.0, 0.25)) + glowAt(vec2(1.0, -0.25)) + glowAt(vec2(0.25, 1.0)) + glowAt(vec2(-0.25, -1.0));
    pixel = vec4(0.125 * (inner + outer), 1.0);
  }
#endif
