// Shrinks the glow with a tent filter. GATHER reads the scene, whose alpha says how much of it glows.
#include "screen"

#ifndef VERTEX
  // Of the smaller picture.
  uniform vec2 uTexel;

  vec3 glowAt(float x, float y) {
    vec4 found = texture(uSource, vAt + uTexel * vec2(x, y));
    #ifdef GATHER
      return found.rgb * found.rgb * found.a;
    #else
      return found.rgb;
    #endif
  }

  void main() {
    vec3 inner = glowAt(-0.25, -0.25) + glowAt(0.25, -0.25) + glowAt(-0.25, 0.25) + glowAt(0.25, 0.25);
    vec3 outer = glowAt(-1.0, 0.25) + glowAt(1.0, -0.25) + glowAt(0.25, 1.0) + glowAt(-0.25, -1.0);
    pixel = vec4(0.125 * (inner + outer), 1.0);
  }
#endif
