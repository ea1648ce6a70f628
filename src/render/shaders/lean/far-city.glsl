// The far city for the low tier. The vertex shader lights each kind of ground, and a pixel chooses among them.
#include "common"

// The place; and the place in the layer of covers that holds all of its patch, with that layer's number and how opaque the sheet is.
varying vec2 vPlace;
varying vec4 vAt;
varying vec3 vPark;
varying vec3 vOldTown;
varying vec3 vTowers;
varying vec3 vStreets;
varying vec3 vWater;

#ifdef VERTEX
  #include "air"
  #include "light"
  #include "tone"
  #include "water-colour"
  #include "land-look"
  #include "clipmap"
  #include "sheet-corner"

  void main() {
    vec3 world = sheetCorner();
    vec4 haze = hazeTo(world, uEye);
    vec3 light = uLight * 0.5 * sqrt(uToLight.y) + 0.9 * uSkylight;
    vec3 windows = uNight * vec3(0.07, 0.045, 0.03);
    vPlace = world.xz;
    vAt = vec4(inLayer(world.xz, round(log2(square.z / CELL)) + 1.0), (distance(world.xz, uEye.xz) / uViewDistance - PAINTED_FROM) / (0.97 - PAINTED_FROM));
    vPark = toned(hazed(mix(0.7 * uCrops[0], SNOW, uSnow) * light, haze));
    vOldTown = toned(hazed(mix(0.34 * uRoofs[0] + 0.25 * uRoofs[1], SNOW, 0.7 * uSnow) * light + 0.6 * windows, haze));
    vTowers = toned(hazed(mix(0.42 * uRoofs[2], SNOW, 0.5 * uSnow) * light + windows, haze));
    vStreets = toned(hazed(0.1 * light + 0.3 * uNight * LAMPLIGHT, haze));
    vWater = toned(hazed(poolColour(world), haze));
    gl_Position = project(world);
  }
#else
  #include "pattern"

  uniform sampler2DArray uCovers;
  out vec4 pixel;

  void main() {
    vec2 blur = fwidth(vPlace) / 128.0;
    vec4 cover = textureLod(uCovers, vAt.xyz, 0.0);
    float roofs = mix(0.55 + 0.75 * scatter(mod(floor(vPlace / 32.0), 128.0)), 0.92, saturate(5.0 * max(blur.x, blur.y) - 0.6));
    vec3 town = mix(vStreets, mix(vOldTown, vTowers, saturate(5.0 * cover.b - 2.8)), roofs * both(stripes(vPlace / 128.0, vec2(0.86), blur)));
    pixel = vec4(veiled(mix(mix(vPark, town, saturate(6.0 * cover.b - 1.0)), vWater, saturate(16.0 * cover.a - 7.5))), saturate(vAt.w));
  }
#endif
