// The ground for the low tier, lit and tone mapped by the vertex shader. Shade is a tint over the sunlit colour.
#include "common"

varying vec4 vFrame;
varying vec4 vRoads;
varying vec3 vCover;
varying vec3 vAsphalt;
varying vec3 vShadeTint;
// How much brighter than the asphalt the pavement and the paint are.
varying float vPale;
#ifdef NIGHT
  // With how much shows through the haze.
  varying vec3 vPlace;
#endif
#include "lean-shadow"

#ifdef VERTEX
  #include "air"
  #include "light"
  #include "tone"
  #include "roads"
  #include "ground-cover"

  void main() {
    vec3 world = groundPoint();
    vec4 haze = hazeTo(world, uEye);
    vec3 shade = uSkylight * 0.9 * roadOpenness() + 0.1 * LAMPLIGHT * uNight;
    vec3 sun = shade + sunOnGround();
    vFrame = frame;
    vRoads = roads;
    vCover = toned(hazed(coverOf(floor(position.z)) * sun, haze));
    vAsphalt = toned(hazed(ASPHALT * sun, haze));
    vShadeTint = toned(hazed(0.2 * shade, haze)) / toned(hazed(0.2 * sun, haze));
    vPale = toned(hazed(PAVEMENT * sun, haze)).g - vAsphalt.g;
    #ifdef NIGHT
      vPlace = vec3(world.xz, haze.a * uNight);
    #endif
    placeShadow(world, vec3(0.0));
    gl_Position = project(world);
  }
#else
  #include "pattern"
  #include "street-night"
  out vec4 pixel;

  void main() {
    vec2 blur = fwidth(vFrame.xy) + 1e-4;
    vec2 halfWidth = mix(vRoads.xy, vRoads.zw, step(0.0, vFrame.xy));
    vec2 fromMiddle = vFrame.zw - abs(vFrame.xy);
    vec2 onRoad = band(fromMiddle, halfWidth * KERB, blur);
    vec2 onStreet = band(fromMiddle, halfWidth, blur);
    vec2 line = band(fromMiddle, vec2(0.25), blur) * onRoad * (1.0 - onStreet.yx);
    float pale = 1.0 - max(onRoad.x, onRoad.y) + 1.5 * (line.x + line.y);
    vec3 colour = mix(vCover, vAsphalt + vPale * pale, max(onStreet.x, onStreet.y)) * mix(vShadeTint, vec3(1.0), sunlight());
    #ifdef NIGHT
      float pools = lampPools(vPlace.xy, fromMiddle - halfWidth * KERB, step(1.0, halfWidth), blur);
      vec3 lights = 0.25 * LAMPLIGHT * pools + 0.25 * trafficLight(vPlace.xy, sign(vFrame.xy), fromMiddle, onRoad, blur);
      colour = sqrt(colour * colour + lights * vPlace.z);
    #endif
    pixel = vec4(colour, 1.0);
  }
#endif
