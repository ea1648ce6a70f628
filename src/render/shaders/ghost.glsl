// A rival's craft: tinted glass with bright edges, which fades out before it can block the view.
#include "common"

varying vec2 vFace;
varying float vPresence;
varying vec3 vTint;

#ifdef VERTEX
  uniform float uCourseScale;
  in vec3 position;
  in vec2 uv;
  in mat4 instanceMatrix;
  in vec4 colour;

  void main() {
    vec3 world = (instanceMatrix * vec4(position, 1.0)).xyz;
    vTint = colour.rgb / 255.0;
    vFace = 2.0 * uv - 1.0;
    vPresence = smoothstep(4.0, 16.0, distance(world, uEye) / uCourseScale);
    gl_Position = project(world);
  }
#else
  out vec4 pixel;

  void main() {
    vec2 inset = (1.0 - abs(vFace)) / (fwidth(vFace) + 1e-6);
    float edge = saturate(1.6 - min(inset.x, inset.y));
    pixel = vec4(mix(vTint, vec3(1.0), 0.35 * edge), vPresence * (0.4 + 0.4 * edge));
  }
#endif
