// A fine grain over whatever is within a few metres. What is drawn multiplies the picture, and a half leaves it as it is.
#include "common"

varying vec3 vWorld;
flat varying vec3 vFacing;

#ifdef VERTEX
  in vec3 position;
  in vec3 normal;
  in mat4 instanceMatrix;

  void main() {
    vWorld = (instanceMatrix * vec4(position, 1.0)).xyz;
    vFacing = abs(normal);
    gl_Position = project(vWorld);
  }
#else
  out vec4 pixel;

  // About 0, in square cells, so many to a metre. It is gone before they are as small as a pixel.
  float cells(vec2 place, float count, float blur) {
    float pick = fract(dot(floor(place * count), vec2(0.7549, 0.5698)));
    return (fract(37.0 * pick * pick) - 0.5) * saturate(1.2 - 2.5 * blur * count);
  }

  void main() {
    vec2 place = mod(vFacing.x * vWorld.zy + vFacing.y * vWorld.xz + vFacing.z * vWorld.xy, 16.0);
    vec2 blur = fwidth(vFacing.x * vWorld.zy + vFacing.y * vWorld.xz + vFacing.z * vWorld.xy);
    float widest = max(blur.x, blur.y);
    float grain = 0.2 * cells(place, 64.0, widest) + 0.13 * cells(place, 16.0, widest) + 0.08 * cells(place, 4.0, widest);
    float near = saturate(2.0 - 2.0 * distance(vWorld, uEye) / REACH);
    // A wall is smoother than the ground, and may be glass.
    pixel = vec4(vec3(0.5 + 0.5 * grain * near * (0.45 + 0.55 * vFacing.y)), 1.0);
  }
#endif
