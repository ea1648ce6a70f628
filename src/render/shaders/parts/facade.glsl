// A wall with windows, lit.
#include "wall"
#include "window"
#ifdef CLOSE_UP
  #include "close-up"
#endif

#ifdef NIGHT
  // Floodlights wash the upper tiers of some towers, and others have lit edges.
  vec3 nightDress(vec3 albedo, float blur) {
    float scheme = fract(7.0 * trait() + 0.001);
    vec3 hue = mix(vec3(0.1, 0.75, 1.0), vec3(1.0, 0.14, 0.55), step(0.5, fract(23.0 * trait() + 0.001)));
    float above = (vHeight - vScale.w) / 14.0;
    float wash = reaches(vScale.w, 70.0) * reaches(vScale.z, 1.0) * step(0.4, scheme) / (1.0 + above * above);
    float hasLitEdges = step(scheme, 0.16) * reaches(vScale.z, 90.0) * reaches(vScale.w, 10.0);
    float edge = hasLitEdges * band(min(vCell.x, cellsToFarEdge().x), 0.12, 2.0 * blur);
    return uNight * (albedo * wash * 1.6 * (scheme > 0.8 ? hue : vec3(1.0, 0.66, 0.34)) + 5.0 * hue * edge);
  }
#endif

vec3 facade(vec3 view, vec2 within, vec2 blur, vec4 texel, float sun, vec3 ambient) {
  Wall wall = wallAt(within, blur, saturate((1.0 - vCell.y) / blur.y + 0.5));
  #ifdef CLOSE_UP
    addDepth(wall, view, within, blur, texel);
  #endif
  vec3 solid = wall.albedo * (directLight(vNormal.xyz) * sun + ambient);
  vec3 light = mix(solid, windowLight(wall, view, max(blur.x, blur.y), texel, sun, ambient), wall.glass);
  #ifdef NIGHT
    light += nightDress(wall.albedo * (1.0 - wall.glass), blur.x);
  #endif
  return light;
}
