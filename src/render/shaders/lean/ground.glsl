// The ground for the low tier, lit and tone mapped by the vertex shader. Shade is a tint over the sunlit colour.
#include "common"

varying vec4 vFrame;
varying vec4 vRoads;
varying vec3 vCover;
varying vec3 vAsphalt;
varying vec3 vShadeTint;
// How much brighter than the asphalt the pavement and the paint are.
varying float vPale;
#ifdef ROOFS
  // How strongly painted roofs stand in for the buildings that are too far off to draw, and a number for the parcel.
  varying vec2 vRoofs;
#endif
#ifdef NIGHT
  // With how much shows through the haze, and the height.
  varying vec4 vPlace;
#endif
#include "lean-shadow"
#include "land-shade"

#ifdef VERTEX
  #include "air"
  #include "light"
  #include "tone"
  #include "roads"
  #include "ground-cover"

  void main() {
    vec3 world = onGround(position.xyz);
    placeInShade(world);
    vec4 haze = hazeTo(world, uEye);
    vec3 shade = uSkylight * 0.9 * roadOpenness() + 0.1 * LAMPLIGHT * uNight;
    vec3 sun = shade + sunOnGround() * landLight();
    vFrame = frame;
    vRoads = roads;
    vCover = toned(hazed(coverOf(cover.x) * sun, haze));
    vAsphalt = toned(hazed(mix(ASPHALT * sun * (1.0 - 0.35 * uWet), 0.6 * uHorizon, 0.4 * uWet), haze));
    vShadeTint = mix(vec3(1.0), toned(hazed(0.2 * shade, haze)) / toned(hazed(0.2 * sun, haze)), placeShadow(world, vec3(0.0)));
    vPale = toned(hazed(PAVEMENT * sun, haze)).g - vAsphalt.g;
    #ifdef ROOFS
      float isBuiltOn = step(cover.x, COBBLES) + is(cover.x, YARD);
      vRoofs = vec2(isBuiltOn * haze.a * saturate(distance(world, uEye) / 500.0 - 2.0), mod(round(0.1 * dot(position.xz - frame.xy, vec2(3.0, 7.0)) + 0.03), 53.0));
    #endif
    #ifdef NIGHT
      vPlace = vec4(world.xz, haze.a * uNight, world.y);
    #endif
    gl_Position = project(world);
  }
#else
  #include "pattern"
  #include "street-night"
  #include "wet-street"
  #include "beam"
  out vec4 pixel;

  void main() {
    vec2 blur = fwidth(vFrame.xy) + 1e-4;
    vec2 halfWidth = mix(vRoads.xy, vRoads.zw, step(0.0, vFrame.xy));
    vec2 fromMiddle = vFrame.zw - abs(vFrame.xy);
    vec2 onRoad = band(fromMiddle, halfWidth * KERB, blur);
    vec2 onStreet = band(fromMiddle, halfWidth, blur);
    vec2 line = band(fromMiddle, vec2(0.25), blur) * onRoad * (1.0 - onStreet.yx);
    #ifndef ROOFS
      // Crossings, and the dashes between lanes.
      vec2 bars = step(0.5, fract(fromMiddle / 1.2)) * step(abs(fromMiddle.yx - halfWidth.yx + 2.4), vec2(1.8));
      vec2 dashes = step(0.6, fract(vFrame.yx / 8.0)) * step(0.93, fract(fromMiddle / LANE_WIDTH - 0.04)) * (1.0 - onStreet.yx);
      line += (bars + dashes) * onRoad * saturate(1.3 - 3.0 * blur);
    #endif
    float pale = 1.0 - max(onRoad.x, onRoad.y) + 1.5 * (line.x + line.y);
    vec3 cover = vCover;
    #ifdef ROOFS
      float roof = scatter(floor(vFrame.xy / 24.0) + round(vRoofs.y));
      cover *= 1.0 + vRoofs.x * saturate(1.5 - (blur.x + blur.y) / 20.0) * (0.75 * roof - 0.5);
    #endif
    vec3 colour = mix(cover, vAsphalt + vPale * pale, max(onStreet.x, onStreet.y)) * mix(vShadeTint, vec3(1.0), sunlight());
    #ifdef NIGHT
      float pools = lampPools(vPlace.xy, fromMiddle - halfWidth * KERB, step(1.0, halfWidth), blur);
      vec3 lights = 0.25 * LAMPLIGHT * pools + 0.25 * trafficLight(vPlace.xy, sign(vFrame.xy), fromMiddle, onRoad, blur);
      #if defined(WET) && !defined(ROOFS)
        lights += 1.1 * uWet * LAMPLIGHT * lampStreaks(sightTo(vec3(vPlace.x, vPlace.w, vPlace.y)), vPlace.xy, vFrame, halfWidth * KERB, step(1.0, halfWidth));
      #endif
      // The albedo is not known here, so the beam brightens what is shown, by about as much as it outshines the night.
      if (uBeamFrom.w > 0.0) lights += 8.0 * BEAM_COLOUR * colour * colour * min(beamOn(vec3(vPlace.x, vPlace.w, vPlace.y)), 1.5);
      colour = sqrt(colour * colour + lights * vPlace.z);
    #endif
    pixel = vec4(veiled(colour), 1.0);
  }
#endif
