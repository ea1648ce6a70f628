// The cloud around the eye: a sheet across the whole picture, just beyond the craft.
uniform mat4 projectionMatrix;
uniform vec4 uMist;

#ifdef VERTEX
  in vec2 position;

  const float AWAY = 30.0;

  void main() {
    gl_Position = vec4(position, projectionMatrix[3][2] / AWAY - projectionMatrix[2][2], 1.0);
  }
#else
  out vec4 pixel;

  void main() {
    pixel = uMist;
  }
#endif
