// A rival's craft: tinted glass with bright edges, which fades out before it can block the view.
#include "common"

varying vec2 vFace;
varying float vPresence;

#ifdef VERTEX
  in vec3 position;
  in vec2 uv;
  in mat4 instanceMatrix;

  void main() {
    vec3 world = (instanceMatrix * vec4(position, 1.0)).xyz;
    vFace = 2.0 * uv - 1.0;
    vPresence = smoothstep(4.0, 16.0, distance(world, uEye));
    gl_Position = project(world);
  }
#else
  out vec4 pixel;

  void main() {
    vec2 inset = (1.0 - abs(vFace)) / (fwidth(vFace) + 1e-6);
    float edge = saturate(1.6 - min(inset.x, inset.y));
    pixel = vec4(mix(vec3(0.62, 0.35, 1.0), vec3(0.92, 0.8, 1.0), edge), vPresence * (0.3 + 0.45 * edge));
  }
#endif
