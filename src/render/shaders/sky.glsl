// The sky's colour, on a dome at infinity. Where shading is lean, its vertices are close enough to carry it.
#include "common"
#include "air"
#include "tone"

varying vec3 vSky;

#ifdef VERTEX
  in vec3 position;

  void main() {
    #ifdef LEAN
      vSky = toned(skyColour(position));
    #else
      vSky = position;
    #endif
    gl_Position = project(uEye + 1e5 * position).xyww;
  }
#else
  #include "output"

  void main() {
    #ifdef LEAN
      pixel = vec4(veiled(vSky) + dither(), 1.0);
    #else
      show(skyColour(normalize(vSky)));
    #endif
  }
#endif
