#include "common"

#ifdef VERTEX
  in vec4 position;

  void main() {
    gl_Position = project(modelMatrix[3].xyz + position.xyz * GRAIN);
  }
#else
  out vec4 pixel;

  void main() {
    pixel = vec4(1.0);
  }
#endif
