// A craft's boxes, flattened along the light onto one plane. What is drawn multiplies the picture.
#include "common"
#include "air"
#include "light"

// The plane's normal, and its distance along that.
uniform vec4 uCatcherPlane;

#ifdef VERTEX
  in vec3 position;
  in mat4 instanceMatrix;

  // In metres: each box casts as if this much larger, which closes the slits at hinges and keeps a strut unbroken.
  uniform float uCasterSwelling;

  void main() {
    vec3 size = vec3(length(instanceMatrix[0].xyz), length(instanceMatrix[1].xyz), length(instanceMatrix[2].xyz));
    vec3 world = (instanceMatrix * vec4(position * (1.0 + uCasterSwelling / (size + 1e-6)), 1.0)).xyz;
    gl_Position = project(world - uToLight * (dot(world, uCatcherPlane.xyz) - uCatcherPlane.w) / dot(uToLight, uCatcherPlane.xyz));
  }
#else
  #define PLACED_BY_PIXEL
  #include "shadow"
  #include "cloud-shadow"
  #include "beam"

  // From a pixel to the plane's depth there, and to its place in the world.
  uniform vec3 uCatcherDepth;
  uniform mat4 uCatcherPixels;
  uniform vec3 uCatcherMin;
  uniform vec3 uCatcherMax;
  uniform float uCatcherShade;
  out vec4 pixel;

  void main() {
    // A flattened box is mostly slivers, across which nothing interpolates well. So all follows from the pixel alone, and
    // where boxes overlap their depths are equal, and the depth test keeps them from darkening twice.
    gl_FragDepth = dot(uCatcherDepth, vec3(gl_FragCoord.xy, 1.0));
    vec4 met = uCatcherPixels * vec4(gl_FragCoord.xy, 0.0, 1.0);
    vec3 world = met.xyz / met.w;
    if (world != clamp(world, uCatcherMin, uCatcherMax)) discard;
    vec3 shade = ambientLight(uCatcherPlane.xyz, 1.0) + beamOn(world);
    vec3 tint = sqrt(shade / (shade + 0.7 * uLight * sqrt(max(dot(uToLight, uCatcherPlane.xyz), 0.0))));
    placeShadow(world, uCatcherPlane.xyz);
    pixel = vec4(mix(vec3(1.0), tint, uCatcherShade * sunlight(world) * cloudLight(world) * (1.0 - veilOver(world))), 1.0);
  }
#endif
