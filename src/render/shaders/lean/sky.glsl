// The sky for the low tier: a dome with a picture that sky.glsl painted once.
#include "common"

varying vec2 vAt;

#ifdef VERTEX
  in vec3 position;
  in vec2 uv;

  void main() {
    vAt = uv;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
  }
#else
  uniform sampler2D uPainting;
  out vec4 pixel;

  void main() {
    pixel = texture(uPainting, vAt);
  }
#endif
