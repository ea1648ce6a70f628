// A cockpit's boxes, as the sun sees them.
#ifdef VERTEX
  uniform mat4 uCraftToSun;
  in vec3 position;
  in mat4 instanceMatrix;

  void main() {
    gl_Position = uCraftToSun * (instanceMatrix * vec4(position, 1.0));
  }
#else
  out vec4 pixel;

  void main() {
    pixel = vec4(1.0);
  }
#endif
