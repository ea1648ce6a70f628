// Sheets of printed art, laid one over another on the panel. They come from the texture with their opacity multiplied in.
#include "cabin-light"

varying vec2 vArt;
// What white is shown as, in the sun and out of it, and the sun in the glass. Where shading is lean, no shadow crosses a dial.
varying vec3 vShaded;
#ifndef LEAN
  varying vec3 vSunlit;
  varying float vGlint;
#endif

#ifdef VERTEX
  // With whether it is lit from within, in w.
  in vec4 position;
  // In the texture, and on the dial.
  in vec4 place;

  const vec3 BACKLIGHT = vec3(5.0, 2.9, 1.3);
  // However dull the day, a dial is as bright as this.
  const float LEAST_LIGHT = 1.4;

  void main() {
    vec3 facing = uCraft[2].xyz;
    vec3 light = max(cabinAmbient(facing), position.w * mix(vec3(LEAST_LIGHT), BACKLIGHT, uNight));
    vShaded = toned(light);
    #ifndef LEAN
      float sun = sunOnCraft();
      vSunlit = 1.1 * sun * max(dot(facing, uToLight), 0.0) * (1.0 - uNight) * toned(0.05 * uLight + 1e-4) + vShaded;
      // The glass bulges, so the sun lies in one part of it.
      vec3 bulge = normalize(vec3(0.22 * clamp(place.zw, -1.0, 1.0), 1.0));
      vec3 ray = mat3(uCraft) * reflect(normalize(position.xyz - uSeat), bulge);
      vGlint = 0.1 * position.w * sun * min(uLight.g, 2.0) * pow(saturate(dot(ray, uToLight)), 5.0);
    #endif
    vArt = place.xy;
    placeInCabin(position.xyz, vec3(0.0, 0.0, 1.0));
  }
#else
  uniform sampler2D uDials;
  out vec4 pixel;

  // A finer mipmap than the usual keeps the numbers sharp.
  const float SHARPER = -0.7;

  void main() {
    #ifdef LEAN
      pixel = texture(uDials, vArt) * vec4(vShaded, 1.0);
    #else
      vec4 art = texture(uDials, vArt, SHARPER);
      float sun = sunInCabin();
      pixel = vec4(art.rgb * mix(vShaded, vSunlit, sun) + art.a * sun * vGlint, art.a);
    #endif
  }
#endif
