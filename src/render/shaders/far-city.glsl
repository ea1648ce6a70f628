// On flat land, the city is painted on a sheet from the edge of what is built to the horizon.
#include "common"
#include "air"
#include "light"
#include "clipmap"

varying vec3 vWorld;
varying vec4 vHaze;

#ifdef VERTEX
  #include "sheet-corner"

  void main() {
    vWorld = sheetCorner();
    vHaze = hazeTo(vWorld, uEye);
    gl_Position = project(vWorld);
  }
#else
  #include "tone"
  #include "output"
  #include "water-colour"
  #include "land-look"
  #include "land-cover"
  #include "cloud-shadow"

  void main() {
    vec2 blur = fwidth(vWorld.xz) + 1e-4;
    vec4 cover = smoothly(uCovers, lodAt(vWorld.xz, vWorld.xz));
    vec4 texel = windowTexel(vWorld.xz / 32.0, blur / 32.0);
    vec3 lights;
    vec3 albedo = townscape(mix(uCrops[0] * (0.3 + 0.8 * texel.b), SNOW, uSnow), cover.b, vWorld.xz, 0.0, blur, texel, lights);
    // A city is mostly walls and their shade.
    vec3 light = albedo * (uLight * 0.5 * sqrt(uToLight.y) * cloudLight(vWorld) + 0.9 * uSkylight) + lights;
    show(hazed(mix(light, poolColour(vWorld), passes(cover.a, blur.x)), vHaze));
    pixel.a = smoothstep(PAINTED_FROM, 0.97, distance(vWorld.xz, uEye.xz) / uViewDistance);
  }
#endif
