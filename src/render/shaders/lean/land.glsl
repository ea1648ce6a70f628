// The land for the low tier and the water's mirror. The vertex shader lights a top and both kinds of wall; a pixel only
// chooses among them, and breaks them up with a grain that keeps its size on the screen. Buildings cast no shadow on it.
#include "common"
#include "land-face"

varying vec3 vTop;
varying vec3 vWallX;
varying vec3 vWallZ;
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
    vec3 normals[3] = vec3[](vec3(0.0, 1.0, 0.0), vec3(toEye.x, 0.0, 0.0), vec3(0.0, 0.0, toEye.z));
    vec3 lights[3];
    for (int i = 0; i < 3; i++) {
      vec3 ambient = (1.3 * ambientLight(normals[i], 1.0) + MOONLIGHT * uNight) * (1.0 - 0.4 * saturate(1.6 * corner.under));
      lights[i] = uLight * sunOnLand(corner.over, normals[i]) + ambient;
    }

    vec3 turf = 0.62 * corner.colour.rgb * corner.colour.rgb;
    vec3 wall = mix(0.72 * turf, 0.65 * uStrata[0], corner.colour.a);
    vec3 top = mix(turf * lights[0], poolColour(vWorld), cover.a);
    vTop = toned(hazed(top, haze));
    vWallX = toned(hazed(wall * lights[1], haze));
    vWallZ = toned(hazed(wall * lights[2], haze));

    // Forest, fields, houses and snow, weighed so that the greatest leads.
    vec4 shares = vec4(cover.r, 0.55 * cover.g, min(1.15 * cover.b, 0.8) * paintedShare(vWorld), max(snowShare(vWorld.y), 0.0));
    vec4 weights = shares * shares * shares * shares + 1e-6;
    vec3 roofs = mix(0.5 * uRoofs[0] + 0.3 * uRoofs[1], 0.6 * uRoofs[2], smoothstep(0.56, 0.75, cover.b));
    vec3 albedo = mat4x3(0.75 * uForest, 0.8 * uCrops[0], roofs, SNOW) * weights / dot(weights, vec4(1.0));
    vec3 lamps = 0.5 * uNight * LAMPLIGHT * weights.z / dot(weights, vec4(1.0));
    vPatch = vec4(toned(hazed(albedo * lights[0] + lamps, haze)) / vTop, max(max(shares.x, shares.y), max(shares.z, shares.w)));
    float strength = haze.a * (1.0 - cover.a) * (0.22 + 0.5 * weights.z / dot(weights, vec4(1.0)));
    vGrain = vec4(0.5 * log2(max(awayTo(vWorld) / 300.0, 1.0)), strength, corner.colour.a, saturate(5.0 * abs(sightTo(vWorld).y) - 0.2));
    gl_Position = project(shown);
  }
#else
  out vec4 pixel;

  float grainAt(vec3 cell) {
    vec3 turned = fract(floor(cell + 0.37) * vec3(0.3183099, 0.5698403, 0.4142136) + 0.17) * 23.0;
    return fract((turned.x + turned.y) * turned.z * (turned.x + turned.z));
  }

  void main() {
    vec2 wall = wallHere();
    vec3 colour = mix(mix(vTop, vWallX, wall.x), vWallZ, wall.y);
    #ifdef MIRRORED
      pixel = vec4(colour * mix(vec3(1.0), vPatch.rgb, smoothstep(0.3, 0.6, vPatch.a)), 1.0);
    #else
      // On a cliff the grain is drawn out into beds.
      float isLevel = 1.0 - (wall.x + wall.y) * step(0.5, vGrain.z);
      vec3 cell = vWorld * vec3(isLevel, 1.0, isLevel) * exp2(-2.0 * floor(vGrain.x) - 2.0);
      // Seen at a glancing angle it would shimmer, so there it fades.
      float grain = (mix(grainAt(cell), grainAt(0.25 * cell), fract(vGrain.x)) - 0.5) * max(vGrain.w, wall.x + wall.y);
      colour *= mix(vec3(1.0), vPatch.rgb, saturate(6.0 * (vPatch.a - 0.5) + 2.2 * grain + 0.5 - 0.8 * (1.0 - isLevel)));
      pixel = vec4(colour * (1.0 + vGrain.y * grain), 1.0);
    #endif
  }
#endif
