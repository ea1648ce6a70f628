// A craft's boxes, flattened along the light onto one face. What is drawn multiplies the picture.
#include "common"
#include "air"
#include "light"

// The face's normal, and its distance along that.
uniform vec4 uCatcherPlane;
varying vec3 vWorld;

#ifdef VERTEX
  in vec3 position;
  in mat4 instanceMatrix;

  void main() {
    vec3 world = (instanceMatrix * vec4(position, 1.0)).xyz;
    vWorld = world - uToLight * (dot(world, uCatcherPlane.xyz) - uCatcherPlane.w) / dot(uToLight, uCatcherPlane.xyz);
    gl_Position = project(vWorld);
    // Each box lies a hair behind the last, so where they overlap the depth test keeps it from darkening twice.
    gl_Position.z -= gl_Position.w * 1e-6 * float(140 - gl_InstanceID);
  }
#else
  #include "shadow"
  #include "cloud-shadow"

  uniform vec3 uCatcherMin;
  uniform vec3 uCatcherMax;
  uniform float uCatcherShade;
  out vec4 pixel;

  void main() {
    if (distance(vWorld, clamp(vWorld, uCatcherMin, uCatcherMax)) > 0.1) discard;
    vec3 shade = ambientLight(uCatcherPlane.xyz, 1.0);
    vec3 tint = sqrt(shade / (shade + 0.7 * uLight * sqrt(max(dot(uToLight, uCatcherPlane.xyz), 0.0))));
    pixel = vec4(mix(vec3(1.0), tint, uCatcherShade * sunlight(vWorld, uCatcherPlane.xyz) * cloudLight(vWorld) * (1.0 - veilOver(vWorld))), 1.0);
  }
#endif
