#include "screen"

#ifndef VERTEX
  uniform sampler2D uBlurs[4];

  void main() {
    vec3 scene = texture(uSource, vAt).rgb;
    vec3 glow = 0.6 * texture(uBlurs[1], vAt).rgb + 0.7 * texture(uBlurs[2], vAt).rgb + 1.1 * texture(uBlurs[3], vAt).rgb;
    pixel = vec4(scene + glow / (1.0 + glow) * (1.0 - scene), 1.0);
  }
#endif
