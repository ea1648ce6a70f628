// Each light beside a runway is white from above its own angle and red from below, by day and by night.
#include "common"

varying vec4 vColour;

#ifdef VERTEX
  uniform vec2 uViewport;
  uniform float uViewDistance;
  // With the angle in w, in degrees: positive for a light that faces west.
  in vec4 position;

  void main() {
    vec3 world = modelMatrix[3].xyz + position.xyz;
    vec3 toEye = uEye - world;
    float above = degrees(atan(toEye.y + 1.0, abs(toEye.x))) - abs(position.w);
    float facing = saturate(4.0 * normalize(toEye).x * -sign(position.w) - 2.5);
    vColour = vec4(mix(vec3(1.0, 0.1, 0.06), vec3(1.0), saturate(0.5 + 15.0 * above)), facing * saturate(6.0 - 6.0 * length(toEye) / uViewDistance));
    gl_Position = project(mix(world, uEye, 0.08));
    gl_PointSize = uViewport.y * clamp(2.2 * projectionMatrix[1][1] / length(toEye), 0.009, 0.03);
  }
#else
  out vec4 pixel;

  void main() {
    // A dark rim sets the light off from sunlit grass.
    float radius = 2.0 * length(gl_PointCoord - 0.5);
    pixel = vec4(vColour.rgb * saturate(4.0 - 4.4 * radius), vColour.a * saturate(5.0 - 5.0 * radius));
  }
#endif
