// One parcel: what covers it, and the nearer half of each road around it.
#include "common"
#include "air"
#include "light"
#include "shadow"

varying vec2 vPlace;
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
  // x and z; the surface, with how central the place is as its fraction; and the canyon's depth.
  in vec4 position;
  in vec4 frame;
  in vec4 roads;

  vec3 coverOf(float surface) {
    if (surface == COBBLES) return vec3(0.36, 0.25, 0.18);
    if (surface == GRASS) return vec3(0.15, 0.26, 0.06);
    if (surface == FIELD) return vec3(0.22, 0.3, 0.08);
    if (surface == YARD) return vec3(0.33, 0.32, 0.3);
    if (surface == TAXIWAY) return vec3(0.15, 0.15, 0.16);
    if (surface == RUNWAY) return vec3(0.075, 0.078, 0.088);
    return vec3(0.36, 0.34, 0.32);
  }

  void main() {
    vec3 world = modelMatrix[3].xyz + vec3(position.x, 0.0, position.y);
    float surface = floor(position.z);
    float openRoad = 1.0 - 0.5 * smoothstep(0.1, 0.7, position.z - surface);
    vPlace = world.xz;
    vFrame = frame;
    vRoads = roads;
    vCover = vec4(coverOf(surface), surface);
    vOpen = vec2(openRoad, openRoad * (1.0 - 0.5 * smoothstep(5.0, 22.0, position.w)));
    vHaze = hazeTo(world, uEye);
    placeShadow(world, vec3(0.0));
    gl_Position = project(world);
  }
#else
  #include "output"
  #include "pattern"

  const vec3 ASPHALT = vec3(0.1, 0.103, 0.115);
  const vec3 PAVEMENT = vec3(0.4, 0.38, 0.355);
  const vec3 PAINT = vec3(0.75);
  const vec3 YELLOW = vec3(0.8, 0.55, 0.08);

  #ifdef AIRFIELD
    vec3 airfieldMarkings(vec3 cover, vec2 blur) {
      vec2 at = abs(vFrame.xy);
      float fromEnd = vFrame.z - at.x;
      float centreLine = band(at.y, 0.45, blur.y) * stripes(at.x / 50.0, 0.6, blur.x / 50.0) * step(70.0, fromEnd);
      float threshold = band(fromEnd - 24.0, 18.0, blur.x) * stripes(at.y / 3.6, 0.5, blur.y / 3.6) * band(at.y - 12.6, 9.0, blur.y);
      float aimingPoint = band(fromEnd - 200.0, 24.0, blur.x) * band(at.y - 11.0, 3.5, blur.y);
      float zone = band(abs(fromEnd - 215.0) - 100.0, 11.0, blur.x) * band(abs(at.y - 11.0) - 2.0, 0.9, blur.y);
      float edges = band(at.y - 22.8, 0.45, blur.y);
      float tyres = saturate(1.0 - abs(fromEnd - 240.0) / 190.0) * saturate(1.0 - abs(at.y - 3.0) / 5.0);
      vec3 runway = mix(cover, PAINT, saturate(centreLine + threshold + aimingPoint + zone + edges)) * (1.0 - 0.5 * tyres);

      float guide = vFrame.z > vFrame.w ? band(at.y, 0.25, blur.y) : band(at.x, 0.25, blur.x);
      vec3 taxiway = mix(cover, YELLOW, guide);
      vec3 mown = cover * (0.9 + 0.2 * is(vCover.a, FIELD) * stripes(vPlace.x / 64.0, 0.5, blur.x / 64.0));
      return vCover.a > RUNWAY - 0.5 ? runway : vCover.a > TAXIWAY - 0.5 ? taxiway : mown;
    }
  #endif

  #ifdef NIGHT
    // Streams of head and tail lights, for where the cars themselves are too far off to draw.
    vec3 trafficLight(float fromMiddle, float along, float sense, vec2 blur) {
      float lane = floor(fromMiddle / LANE_WIDTH);
      float travelled = (along + sense * uTime * (10.0 + 2.0 * lane)) / 32.0 + 0.37 * lane;
      float isTaken = mix(step(0.5, scatter(vec2(mod(floor(travelled), 64.0), lane))), 0.5, saturate(blur.y / 16.0));
      float cars = stripes(travelled, 0.16, blur.y / 32.0) * stripes(fromMiddle / LANE_WIDTH, 0.45, blur.x / LANE_WIDTH) * isTaken;
      return cars * (sense > 0.0 ? vec3(5.0, 4.2, 3.0) : vec3(5.0, 0.25, 0.1));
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
    #ifdef AIRFIELD
      albedo = airfieldMarkings(albedo, blur);
    #endif
    vec3 pavement = PAVEMENT;
    #if DETAIL > 0
      float isGreen = is(vCover.a, GRASS) + is(vCover.a, FIELD);
      float mottle = texture(uNoise, vPlace / 256.0).g - 0.5;
      float slabs = 0.72 + 0.3 * both(stripes(vPlace / 2.0, vec2(0.96), blur / 2.0));
      pavement *= slabs;
      albedo *= mix(mix(slabs, 1.0, step(YARD - 0.5, vCover.a)), 1.0, isGreen) + mottle * (0.3 + isGreen * vec3(1.1, 0.6, 0.2));
      // Paths cross each park from corner to corner.
      float diagonal = (abs(vFrame.x) / vFrame.z - abs(vFrame.y) / vFrame.w) * 40.0;
      albedo = mix(albedo, vec3(0.5, 0.42, 0.3), is(vCover.a, GRASS) * band(diagonal, 1.3, blur.x + blur.y) * step(1.0, min(min(vRoads.x, vRoads.y), min(vRoads.z, vRoads.w))));
    #endif
    albedo = mix(albedo, pavement, max(onStreet.x, onStreet.y));
    albedo = mix(albedo, ASPHALT, max(onRoad.x, onRoad.y));

    float middleLine = dot(lanes, band(fromMiddle, vec2(0.2), blur));
    vec2 dashes = stripes(vPlace.yx / 8.0, vec2(0.4), blur.yx / 8.0) * band(mod(fromMiddle + 1.8, LANE_WIDTH) - 1.8, vec2(0.09), blur);
    #if DETAIL > 0
      albedo *= 1.0 + 0.35 * mottle * max(onRoad.x, onRoad.y);
      vec2 crossings = onRoad * step(1.0, halfWidth.yx) * band(pastJunction + 2.4, vec2(1.8), blur.yx) * stripes(fromMiddle / 1.2, vec2(0.5), blur / 1.2);
      albedo = mix(albedo, PAINT, crossings.x + crossings.y);
    #endif
    albedo = mix(albedo, PAINT, dot(lanes * step(fromMiddle, kerb - 1.0) * saturate(2.0 - blur), dashes));
    albedo = mix(albedo, YELLOW, middleLine);

    vec2 inward = fromMiddle / max(halfWidth, 12.0);
    float open = mix(vOpen.x, vOpen.y, saturate(min(inward.x, inward.y)));
    // A low sun would leave level ground dull, so it gets more than its share.
    vec3 light = uLight * (sqrt(uToLight.y) * 0.8 * sunlight(vec3(vPlace.x, 0.0, vPlace.y), vec3(0.0))) + uSkylight * open;
    vec3 emitted = vec3(0.0);
    #ifdef NIGHT
      vec2 alongRoad = (abs(fract(vPlace.yx / LAMP_SPACING + 0.5) - 0.5) * LAMP_SPACING);
      alongRoad = mix(alongRoad, vec2(7.0), saturate(blur.yx / 8.0));
      vec2 aside = fromMiddle - kerb;
      vec2 pools = step(1.0, halfWidth) / (1.0 + (alongRoad * alongRoad + aside * aside) / 45.0);
      light += LAMPLIGHT * uNight * (1.3 * max(pools.x * sqrt(pools.x), pools.y * sqrt(pools.y)) + 0.16 * max(onStreet.x, onStreet.y));
      light += vec3(0.2, 0.19, 0.17) * uNight * is(vCover.a, YARD);
      vec2 sense = sign(vFrame.xy);
      emitted = onRoad.x * trafficLight(fromMiddle.x, vPlace.y, -sense.x, blur) + onRoad.y * trafficLight(fromMiddle.y, vPlace.x, sense.y, blur.yx);
      float away = distance(vec3(vPlace.x, 0.0, vPlace.y), uEye);
      emitted *= uNight * (DETAIL > 0 ? smoothstep(180.0, 420.0, away) : 0.4 + 0.6 * smoothstep(60.0, 300.0, away));
    #endif
    show((albedo * light + emitted) * vHaze.a + vHaze.rgb);
  }
#endif
