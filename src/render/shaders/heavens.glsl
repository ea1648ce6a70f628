// The sun, the moon and the stars, each a square at infinity whose light is added to the sky.
#include "common"
#include "air"
#include "pattern"

// From −1 to 1 across the square, and which body it is.
varying vec3 vPlace;
varying vec3 vColour;
varying vec3 vWay;

#ifdef VERTEX
  uniform vec3 uMoon;
  // 0..1: how much of them the weather lets through.
  uniform float uHeavens;
  uniform vec2 uViewport;
  in vec3 position;

  void main() {
    float body = float(gl_InstanceID);
    float dark = saturate(3.0 * uNight - 2.0);
    float height = scatter(vec2(mod(body, 31.0), floor(body / 31.0)));
    float bearing = 2.39996 * body;
    float magnitude = fract(0.618034 * body * 1.37);
    vec3 way = body == 0.0 ? uSun : body == 1.0 ? uMoon : vec3(cos(bearing), 0.0, sin(bearing)) * sqrt(1.0 - height * height) + vec3(0.0, height, 0.0);
    float size = body < 2.0 ? 0.15 : max(0.0019, 3.0 / (projectionMatrix[1][1] * uViewport.y));
    vec3 across = normalize(vec3(-way.z, 0.0, way.x));
    vWay = way + size * (position.x * across + position.y * cross(across, way));
    vPlace = vec3(position.xy, body);
    vColour = uHeavens * (body == 0.0 ? uGlow + 0.5 * uGlow.r : body == 1.0 ? vec3(0.86, 0.9, 1.0) * saturate(2.0 * uNight - 0.8) : vec3(0.85, 0.9, 1.0) * dark * saturate(3.0 * height) * (0.12 + magnitude * magnitude * magnitude));
    gl_Position = project(uEye + 1e5 * vWay).xyww;
  }
#else
  out vec4 pixel;

  void main() {
    float fromMiddle = length(vPlace.xy);
    float halo = saturate(1.0 - fromMiddle);
    float sun = 24.0 * saturate((0.107 - fromMiddle) * 75.0) + 2.0 * halo * halo * halo;
    // The moon is nearly full, and its seas are squares.
    float seas = scatter(floor(vPlace.xy * 13.0 + 3.4)) + scatter(floor(vPlace.xy * 29.0 + 9.0)) * 0.45;
    float face = saturate((0.17 - fromMiddle) * 90.0) * smoothstep(0.2, 0.17, length(vPlace.xy - vec2(0.05, 0.02)));
    float moon = face * (3.2 - 2.0 * smoothstep(0.5, 1.0, seas)) + 0.3 * halo * halo * halo;
    vec3 light = vColour * (vPlace.z < 0.5 ? sun : vPlace.z < 1.5 ? moon : 2.0 * halo) * saturate(40.0 * vWay.y);
    pixel = vec4((1.0 - exp(-light)) * (1.0 - veilOver(uEye + 1e5 * vWay)), 0.0);
  }
#endif
