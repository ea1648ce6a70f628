// What lies behind a parallel view, where a dome would be one point: the haze's own colour, and under an elevation the
// cut face of the ground.
#include "common"
#include "air"

varying vec3 vWorld;

#ifdef VERTEX
  in vec2 position;

  void main() {
    vWorld = (inverse(projectionMatrix * viewMatrix) * vec4(position, -1.0, 1.0)).xyz;
    gl_Position = vec4(position, 1.0, 1.0);
  }
#else
  #include "tone"
  #include "output"

  void main() {
    float isEarth = step(abs(uSight.y), 1e-4) * saturate(0.5 - vWorld.y / (fwidth(vWorld.y) + 1e-6));
    show(mix(skyBehind(vWorld), 0.05 * uHorizon + 0.04 * uZenith, isEarth));
  }
#endif
