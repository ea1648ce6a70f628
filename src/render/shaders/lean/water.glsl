// Water for the low tier: ripples choose between a trough's colour and a crest's, both worked out by the vertex shader.
#include "common"

varying vec2 vRipple;
varying vec3 vTrough;
varying vec3 vCrest;

#ifdef VERTEX
  #include "air"
  #include "light"
  #include "tone"
  #include "water-colour"

  in vec4 position;

  vec3 seenAlong(vec3 view, float tilt, vec4 haze) {
    vec3 ray = normalize(vec3(view.x, abs(tilt - view.y), view.z));
    vec3 cityGlow = 0.3 * LAMPLIGHT * uNight * saturate(0.35 - ray.y);
    return toned(hazed(waterColour(ray, skyColour(ray) + cityGlow, 1.0), haze));
  }

  void main() {
    vec3 world = onGround(position.xy);
    vec3 view = sightTo(world);
    vec4 haze = hazeTo(world, uEye);
    vRipple = (world.xz + uTime * vec2(1.0, 0.5)) / vec2(32.0, 8.0);
    vTrough = seenAlong(view, 0.1, haze);
    vCrest = seenAlong(view, 0.0, haze);
    gl_Position = project(world);
  }
#else
  out vec4 pixel;

  float wave(float x) {
    return abs(fract(x) - 0.5);
  }

  void main() {
    float bent = vRipple.y + 1.4 * wave(vRipple.x + 1.2 * wave(0.25 * vRipple.y));
    float ripple = wave(bent) + wave(0.375 * bent + 0.625 * vRipple.x) - 0.5;
    float contrast = saturate(1.2 - 3.0 * (fwidth(vRipple.y) + fwidth(vRipple.x)));
    pixel = vec4(mix(vTrough, vCrest, 0.5 + ripple * contrast), 1.0);
  }
#endif
