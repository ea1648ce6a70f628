// The cloud around the eye: a sheet across the whole picture, just beyond the craft. It is brighter toward the sun, and
// wisps go by in it. All of that is soft enough for the sheet's vertices to carry.
#include "common"

varying vec4 vColour;

#ifdef VERTEX
  // Its colour, and how much it hides.
  uniform vec4 uMist;
  // 0..1: how plain the wisps are.
  uniform float uWisps;
  uniform vec3 uSun;
  uniform vec3 uGlow;
  in vec3 position;

  const float AWAY = 30.0;

  float wispAt(vec3 world) {
    return textureLod(uNoise, (world.xz + world.y * vec2(1.0, 0.5)) / 1024.0, 1.0).r + textureLod(uNoise, world.xy / 512.0 + world.z / 1024.0, 1.0).r - 1.0;
  }

  void main() {
    vec3 ray = normalize(vec3(position.x / projectionMatrix[0][0], position.y / projectionMatrix[1][1], -1.0)) * mat3(viewMatrix);
    float wisp = wispAt(uEye + 70.0 * ray) + wispAt(uEye + 170.0 * ray);
    float toward = saturate(dot(ray, uSun));
    vec3 colour = uMist.rgb * (1.0 + uWisps * (0.22 * wisp + 0.04 * ray.y)) + 0.12 * uWisps * min(uGlow, 1.0) * toward * toward * toward * toward;
    vColour = vec4(colour, mix(uMist.a, 1.0, uWisps * saturate(0.35 + 1.2 * wisp)));
    gl_Position = vec4(position.xy, projectionMatrix[3][2] / AWAY - projectionMatrix[2][2], 1.0);
  }
#else
  #include "tone"
  #include "output"

  void main() {
    pixel = vec4(vColour.rgb + dither(), vColour.a);
  }
#endif
