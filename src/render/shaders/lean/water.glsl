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
  #ifdef SEA
    #include "clipmap"
  #endif
  #include "water-corner"

  vec3 seenAlong(vec3 view, float tilt, vec4 haze, vec3 body, float sun) {
    vec3 ray = normalize(vec3(view.x, abs(tilt - view.y), view.z));
    vec3 cityGlow = 0.3 * LAMPLIGHT * uNight * uCityGlow * saturate(0.35 - ray.y);
    return toned(hazed(waterColour(ray.y, body, skyColour(ray) + cityGlow, sun), haze));
  }

  void main() {
    vec3 world = waterCorner();
    vec3 view = sightTo(world);
    vec4 haze = hazeTo(world, uEye);
    vRipple = (world.zx + uRipples.yx) / vec2(32.0, 8.0);
    vec3 body = uWaters[1];
    float sun = 1.0;
    #ifdef SEA
      Lod lod = lodAt(world.xz, world.xz);
      vec2 heights = smoothly(uHeights, lod).rg;
      body = waterOver(-heights.x);
      sun = saturate(overShade(0.0, heights.y, lod));
    #endif
    vTrough = seenAlong(view, 0.1 * uRipples.z, haze, body, sun);
    vCrest = seenAlong(view, 0.0, haze, body, sun);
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
    pixel = vec4(veiled(mix(vTrough, vCrest, 0.5 + ripple * contrast)), 1.0);
  }
#endif
