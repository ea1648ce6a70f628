// A plain tower of a far downtown, lit by the vertex shader.
#include "common"

varying vec3 vColour;

#ifdef VERTEX
  #include "air"
  #include "light"
  #include "tone"
  #include "faces"

  uniform float uSkylineRange;
  // A corner of a box from −1 to 1, and its face.
  in vec4 position;
  // With its height in w.
  in vec4 foot;
  // With its half width in w.
  in vec4 colour;

  void main() {
    vec3 toEye = vec3(step(foot.x, uEye.x), 1.0, step(foot.z, uEye.z)) * 2.0 - 1.0;
    float height = 0.5 + 0.5 * position.y;
    float away = distance(foot.xz, uEye.xz);
    float risen = saturate((away / uViewDistance - SUNK_FROM) / (1.0 - SUNK_FROM)) * saturate(4.0 - 4.0 * away / (foot.w * uSkylineRange));
    vec3 world = foot.xyz + vec3(position.x, height, position.z) * toEye * vec3(colour.w, foot.w * risen, colour.w) * step(0.01, risen);
    vec3 normal = faceNormal(position.w) * toEye;
    // Half of a wall is glass.
    vec3 albedo = 0.45 * linear(colour.rgb) + 0.04;
    vec3 light = albedo * (directLight(normal) + ambientLight(normal, height)) + 0.05 * uHorizon;
    light += uNight * (1.0 - normal.y) * mix(vec3(0.2, 0.12, 0.06), vec3(0.08, 0.13, 0.2), fract(0.37 * foot.w));
    vColour = toned(hazed(light, hazeTo(world, uEye)));
    gl_Position = project(world);
  }
#else
  out vec4 pixel;

  void main() {
    pixel = vec4(veiled(vColour), 0.0);
  }
#endif
