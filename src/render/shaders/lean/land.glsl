// The land for the low tier and the water's mirror. The vertex shader lights a top and both kinds of wall; a pixel only
// chooses among them, and breaks them up with a grain that keeps its size on the screen. Buildings cast no shadow on it.
#include "common"
#include "land-face"

varying vec3 vTop;
// A wall that faces east or west, and how much brighter one that faces north or south is.
varying vec4 vWall;
// What trees, crops, roofs or snow do to those colours, and the share of the ground that they take.
varying vec4 vPatch;
// The logarithm of the grain's size, and its strength; the share of rock; and how squarely a top is seen.
varying vec4 vGrain;

#ifdef VERTEX
  #include "air"
  #include "light"
  #include "tone"
  #include "water-colour"
  #include "land-look"
  #include "clipmap"
  #include "land-corner"
  #include "beam"

  void main() {
    Corner corner = unpack(0.0);
    vec4 cover = corner.cover;
    vec3 shown = vWorld = corner.world;
    #ifdef MIRRORED
      shown.y = -shown.y;
    #endif
    vGrid = position.xy + position.zw;
    vec4 haze = hazeTo(shown, uEye);
    vec3 toEye = -sign(sightTo(vWorld));
    vec3 ambient = 1.4 * uSkylight + MOONLIGHT * uNight;
    if (uBeamFrom.w > 0.0) ambient += BEAM_COLOUR * beamOn(vWorld);
    vec3 aside = 0.7 * ambient + 0.45 * uBounce;
    vec3 sun = uLight * corner.light;
    vec3 lights[3] = vec3[](
      sun * sunOnLand(corner.over, vec3(0.0, 1.0, 0.0)) + ambient,
      sun * sunOnLand(corner.over, vec3(toEye.x, 0.0, 0.0)) + aside,
      sun * sunOnLand(corner.over, vec3(0.0, 0.0, toEye.z)) + 0.85 * aside);

    vec3 turf = mix(0.62 * corner.colour.rgb * corner.colour.rgb, 0.8 * SNOW, uSnow);
    vec3 wall = mix(0.72 * turf, 0.65 * uStrata[0], corner.colour.a);
    vec3 top = mix(turf * lights[0], poolColour(vWorld), cover.a);
    vTop = toned(hazed(top, haze));
    // The two differ mostly in brightness, so they share the colour of the brighter.
    vec3 brighter = toned(hazed(wall * max(lights[1], lights[2]), haze));
    vec2 levels = sqrt(wall.g * vec2(lights[1].g, lights[2].g) * haze.a + haze.g);
    vWall = vec4(brighter * levels.x / max(levels.x, levels.y), levels.y / levels.x);

    // Forest, fields, houses and snow, weighed so that the greatest leads.
    vec4 shares = vec4(cover.r, 0.55 * cover.g, min(1.15 * cover.b, 0.8) * paintedShare(vWorld), max(snowShare(vWorld.y), 0.0));
    vec4 weights = shares * shares * shares * shares + 1e-6;
    vec3 roofs = mix(0.5 * uRoofs[0] + 0.3 * uRoofs[1], 0.6 * uRoofs[2], smoothstep(0.56, 0.75, cover.b));
    vec3 albedo = mat4x3(0.75 * uForest, 0.8 * uCrops[0], roofs, SNOW) * weights / dot(weights, vec4(1.0));
    albedo = mix(albedo, SNOW, 0.3 * uSnow);
    vec3 lamps = 0.5 * uNight * LAMPLIGHT * weights.z / dot(weights, vec4(1.0));
    vPatch = vec4(toned(hazed(albedo * lights[0] + lamps, haze)) / vTop, max(max(shares.x, shares.y), max(shares.z, shares.w)));
    float strength = haze.a * (1.0 - cover.a) * (0.22 + 0.5 * weights.z / dot(weights, vec4(1.0)));
    vGrain = vec4(clamp(0.5 * log2(awayTo(vWorld) / 170.0), 0.5, 3.0), strength, corner.colour.a, saturate(5.0 * abs(sightTo(vWorld).y) - 0.2));
    gl_Position = project(shown);
  }
#else
  out vec4 pixel;

  float grainAt(vec3 cell) {
    vec3 whole = floor(cell + 0.37);
    vec2 turned = fract((whole.xz + whole.y) * vec2(0.3183099, 0.4142136)) + 0.17;
    return fract(977.0 * turned.x * turned.y);
  }

  void main() {
    vec2 wall = wallHere();
    vec3 colour = mix(vTop, vWall.rgb * mix(1.0, vWall.a, wall.y), wall.x + wall.y);
    #ifdef MIRRORED
      pixel = vec4(veiled(colour * mix(vec3(1.0), vPatch.rgb, smoothstep(0.3, 0.6, vPatch.a))), 1.0);
    #else
      // On a cliff the grain is drawn out into beds.
      float isLevel = 1.0 - (wall.x + wall.y) * step(0.5, vGrain.z);
      vec3 cell = vWorld * vec3(isLevel, 1.0, isLevel) * (vGrain.x < 1.0 ? 0.25 : vGrain.x < 2.0 ? 0.0625 : 0.015625);
      // It fades where it changes size, and at a glancing angle, where it would shimmer.
      float grain = (grainAt(cell) - 0.5) * min(min(4.0 - 8.0 * abs(fract(vGrain.x) - 0.5), 0.8), max(vGrain.w, wall.x + wall.y));
      colour *= mix(vec3(1.0), vPatch.rgb, saturate(6.0 * (vPatch.a - 0.5) + 2.2 * grain + 0.5 - 0.8 * (1.0 - isLevel)));
      pixel = vec4(veiled(colour * (1.0 + vGrain.y * grain)), 1.0);
    #endif
  }
#endif
