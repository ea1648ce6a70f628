uniform sampler2D uSource;
varying vec2 vAt;

#ifdef VERTEX
  in vec2 position;

  void main() {
    vAt = 0.5 + 0.5 * position;
    gl_Position = vec4(position, 0.0, 1.0);
  }
#else
  out vec4 pixel;
#endif
