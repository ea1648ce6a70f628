// The cubes of a crashed craft: white hull, and a few that burn.
#include "common"
#include "air"
#include "light"

varying vec3 vLight;

#ifdef VERTEX
  in vec3 position;
  in vec3 normal;
  in mat4 instanceMatrix;

  void main() {
    vec3 facing = normalize(mat3(instanceMatrix) * normal);
    vec3 lit = 0.7 * directLight(facing) + ambientLight(facing, 1.0) + 0.08;
    int kind = gl_InstanceID % 4;
    vLight = kind == 0 ? vec3(3.0, 0.75, 0.1) * (0.8 + 0.3 * facing.y) : lit * (kind == 1 ? vec3(0.9, 0.3, 0.05) : vec3(0.85));
    gl_Position = project((instanceMatrix * vec4(position, 1.0)).xyz);
  }
#else
  #include "tone"
  #include "output"

  void main() {
    show(vLight);
  }
#endif
