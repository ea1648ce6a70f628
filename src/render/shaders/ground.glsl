// One parcel: what covers it, and the nearer half of each road around it.
#include "common"
#include "air"
#include "light"
#include "land-shade"
#include "shadow"

varying vec2 vPlace;
varying float vLevel;
// From the parcel's middle (xy), and its half size (zw).
varying vec4 vFrame;
// Half widths: west, north, east, south.
varying vec4 vRoads;
// The cover's colour, and the surface.
varying vec4 vCover;
// How open to the sky it is in mid-road, and at the buildings.
varying vec2 vOpen;
varying vec4 vHaze;

#ifdef VERTEX
  #include "ground-cover"

  void main() {
    vec3 world = onGround(position.xyz);
    float surface = cover.x;
    placeInShade(world);
    placeShadow(world, vec3(0.0));
    vPlace = world.xz;
    vLevel = world.y;
    vFrame = frame;
    vRoads = roads;
    vCover = vec4(coverOf(surface), surface);
    vOpen = roadOpenness() * vec2(1.0, 1.0 - 0.4 * smoothstep(5.0, 22.0, position.w));
    vHaze = hazeTo(world, uEye);
    gl_Position = project(world);
  }
#else
  #include "tone"
  #include "output"
  #include "pattern"
  #include "roads"
  #include "street-night"
  #include "beam"
  #ifdef WET
    #include "wet-street"
    #include "mirror"
  #endif

  #ifdef ROOFS
    // Stands in for a yard's stacks where they are too far off to draw, so that a harbour is known from the air.
    vec3 paintedContainers(vec3 cover, vec2 blur) {
      vec2 stack = vFrame.xy / vec2(26.0, 16.0);
      float pick = scatter(floor(stack) + floor(2.0 * vFrame.zw + 0.51));
      vec3 paint = pick < 0.35 ? vec3(0.42, 0.06, 0.03) : pick < 0.7 ? vec3(0.03, 0.13, 0.3) : vec3(0.55, 0.27, 0.03);
      paint = mix(paint, vec3(0.24, 0.13, 0.12), saturate(max(blur.x, blur.y) / 8.0 - 0.8));
      float isFar = saturate(distance(vec3(vPlace.x, vLevel, vPlace.y), uEye) / 600.0 - 2.2);
      return mix(cover, paint, is(vCover.a, YARD) * isFar * both(stripes(stack, vec2(0.9, 0.65), blur / vec2(26.0, 16.0))));
    }
  #endif

  void main() {
    vec2 blur = fwidth(vPlace) + 1e-4;
    // x is for the road that runs north–south, y for the one that runs east–west.
    vec2 halfWidth = mix(vRoads.xy, vRoads.zw, step(0.0, vFrame.xy));
    vec2 fromMiddle = vFrame.zw - abs(vFrame.xy);
    vec2 kerb = halfWidth * KERB;
    vec2 onRoad = band(fromMiddle, kerb, blur);
    vec2 onStreet = band(fromMiddle, halfWidth, blur);
    // Lanes stop short of a junction.
    vec2 pastJunction = fromMiddle.yx - halfWidth.yx;
    vec2 lanes = onRoad * step(0.0, pastJunction);

    vec3 albedo = vCover.rgb;
    float isGreen = is(vCover.a, GRASS) + is(vCover.a, FIELD);
    float mottle = texture(uNoise, vPlace / 256.0).g - 0.5;
    float slabs = 0.72 + 0.3 * both(stripes(vPlace / 2.0, vec2(0.96), blur / 2.0));
    albedo *= mix(slabs, 1.0, step(GRASS - 0.5, vCover.a)) + mottle * (0.25 + isGreen * vec3(0.6, 0.25, 0.0));
    // Paths cross a park between its corners, where it has streets all round.
    float diagonal = 40.0 * (abs(vFrame.x) / vFrame.z - abs(vFrame.y) / vFrame.w);
    float hasPaths = is(vCover.a, GRASS) * step(1.0, min(min(vRoads.x, vRoads.y), min(vRoads.z, vRoads.w)));
    albedo = mix(albedo, vec3(0.46, 0.39, 0.28), hasPaths * band(diagonal, 1.1, blur.x + blur.y));
    #ifdef ROOFS
      albedo = paintedContainers(albedo, blur);
    #endif
    albedo = mix(albedo, PAVEMENT * slabs, max(onStreet.x, onStreet.y));
    albedo = mix(albedo, ASPHALT * (1.0 + 0.35 * mottle), max(onRoad.x, onRoad.y));

    vec2 crossings = band(pastJunction + 2.4, vec2(1.8), blur.yx) * stripes(fromMiddle / 1.2, vec2(0.5), blur / 1.2);
    vec2 laneLines = band(mod(fromMiddle + 0.5 * LANE_WIDTH, LANE_WIDTH) - 0.5 * LANE_WIDTH, vec2(0.09), blur);
    vec2 dashes = stripes(vPlace.yx / 8.0, vec2(0.4), blur.yx / 8.0) * laneLines * saturate(2.0 - blur);
    albedo = mix(albedo, PAINT, dot(onRoad * step(1.0, halfWidth.yx), crossings) + dot(lanes * step(fromMiddle, kerb - 1.0), dashes));
    albedo = mix(albedo, YELLOW, dot(lanes, band(fromMiddle, vec2(0.2), blur)));

    vec3 world = vec3(vPlace.x, vLevel, vPlace.y);
    vec2 inward = fromMiddle / max(halfWidth, 12.0);
    float open = mix(vOpen.x, vOpen.y, saturate(min(inward.x, inward.y)));
    vec3 light = sunOnGround() * sunlight(world) * landLight() + uSkylight * open + 0.6 * uBounce * (1.0 - open);
    vec3 emitted = vec3(0.0);
    #ifdef NIGHT
      float pools = lampPools(vPlace, fromMiddle - kerb, step(1.0, halfWidth), blur);
      light += uNight * (LAMPLIGHT * (2.2 * pools + 0.16 * max(onStreet.x, onStreet.y)) + 0.2 * is(vCover.a, YARD));
      if (uBeamFrom.w > 0.0) light += BEAM_COLOUR * beamOn(world);
      emitted = trafficLight(vPlace, sign(vFrame.xy), fromMiddle, onRoad, blur) * uNight * smoothstep(180.0, 420.0, awayTo(world));
    #endif
    light *= albedo;
    #ifdef WET
      vec3 view = sightTo(world);
      float puddle = smoothstep(0.0, 0.1, mottle);
      vec3 sky = skyColour(view * vec3(1.0, -1.0, 1.0)) * open;
      vec2 wobble = vec2(0.004, 0.02) * (1.0 - 0.8 * puddle) * (scatter(mod(floor(vPlace * 5.0), 64.0)) - 0.5);
      // Only streets in the mirror's own plane can use it.
      vec3 above = mix(sky, mirroredCity(sky, wobble, 0.009 - 0.006 * puddle), step(abs(vLevel - uMirrorLevel), 3.0));
      above += 14.0 * uNight * LAMPLIGHT * lampStreaks(view, vPlace, vFrame, kerb, step(1.0, halfWidth));
      float isPaved = max(1.0 - isGreen, max(onStreet.x, onStreet.y));
      light = mix(light * (1.0 - 0.35 * uWet), above, sheenOf(view) * isPaved * (0.7 + 0.3 * puddle));
    #endif
    show(hazed(light + emitted, vHaze));
  }
#endif
