// One patch of the land, as columns.
#include "common"
#include "air"
#include "light"
#include "water-colour"
#include "land-look"
#include "land-face"
#ifdef FAR_OFF
  #define FINEST (CASCADES - 1)
#endif
#include "shadow"

varying vec4 vHaze;
varying vec4 vColour;
varying vec4 vCover;
// As a corner's `over` and `under`; how much of the town here is painted; and a corner's `light`.
varying vec4 vShade;
varying vec3 vPool;

#ifdef VERTEX
  #include "clipmap"
  #include "land-corner"

  void main() {
    Corner corner = unpack(0.3);
    vWorld = corner.world;
    // The land is in no shadow map, so it need not be lifted off itself.
    placeShadow(vWorld, vec3(0.0));
    vGrid = position.xy + position.zw;
    vColour = vec4(corner.colour.rgb * corner.colour.rgb, corner.colour.a);
    vCover = corner.cover;
    vShade = vec4(corner.over, corner.under, paintedShare(vWorld), corner.light);
    vPool = poolColour(vWorld);
    vHaze = hazeTo(vWorld, uEye);
    gl_Position = project(vWorld);
  }
#else
  #include "tone"
  #include "output"
  #include "land-cover"
  #include "edge"
  #include "beam"

  void main() {
    vec3 blurs = fwidth(vWorld) + 1e-4;
    float edge = packEdge(2.0 * fract(vGrid) - 1.0, 2.0 * dFdx(vGrid), 2.0 * dFdy(vGrid));
    vec2 wall = wallHere();
    float isWall = wall.x + wall.y;
    // Only the walls that face the eye are seen.
    vec3 normal = vec3(wall.x, 1.0 - isWall, wall.y) * -sign(sightTo(vWorld) * vec3(1.0, 0.0, 1.0) - vec3(0.0, 1.0, 0.0));

    // A wall has the cover of the top above it, as far as it is not bare rock.
    vec2 place = mix(vWorld.xz, vec2(vWorld.x + vWorld.z, 2.0 * vWorld.y), isWall);
    vec2 blur = mix(blurs.xz, vec2(blurs.x + blurs.z, 2.0 * blurs.y), isWall);
    float pixelSize = max(blur.x, blur.y);
    vec2 grain = textureLod(uNoise, place / 1024.0, log2(0.2 * pixelSize)).rg - 0.5;
    bool isRock = isWall * vColour.a + 0.5 * grain.y > 0.5;
    float town = isRock ? 0.0 : vCover.b * vShade.z;
    // One texel to a bed of rock, to a lot, or to the crown of a tree.
    vec2 scale = isRock ? vec2(0.0, 1.0 / 16.0) : vec2(town > 0.02 ? 1.0 / 32.0 : 1.0 / 8.0);
    vec4 texel = windowTexel(place * scale + 0.5 * float(isRock), blur * scale + 1e-5);

    vec3 albedo = vColour.rgb * mix(0.7, 0.5, isWall) * (0.84 + 0.5 * grain.y + 0.12 * (texel.a - 0.5));
    // A low step is a bank of earth.
    albedo = mix(albedo, 0.42 * uStrata[1], 0.45 * isWall * saturate(1.5 - 0.5 * pixelSize));
    albedo = farmland(albedo, place, vCover.g * (1.0 - isWall), blur);
    albedo = mix(albedo, uForest * (0.8 + (0.95 * texel.b - 0.5) * saturate(0.3 + pixelSize) + grain.y), passes(vCover.r + 0.3 * grain.x + 0.08 * (texel.a - 0.5), pixelSize));
    if (isRock) albedo = strata(texel) * (1.0 + 0.5 * grain.y);
    albedo = mix(albedo, SNOW * (1.0 - 0.3 * isWall) * (1.0 + 0.3 * grain.y), passes(snowShare(vWorld.y) + 0.4 * grain.x + 0.25 * grain.y - float(isRock) * (0.16 + 0.14 * texel.b - 0.8 * grain.x) - 0.5 * uSnow * vCover.r * texel.b, pixelSize));
    // Close up there are tufts and stones, which show height and speed.
    albedo *= 1.0 + 0.24 * (scatter(mod(floor(place * vec2(1.0, 1.0 - 0.5 * isWall) + 0.37), 256.0)) - 0.5) * saturate(1.3 - 2.5 * pixelSize);
    vec3 lights;
    albedo = townscape(albedo, town, place, isWall, blur, texel, lights);

    float open = 1.0 - 0.45 * saturate(1.6 * vShade.y);
    float sun = sunOnLand(vShade.x, normal) * sunlight(vWorld) * (0.5 + 0.5 * open) * vShade.w;
    vec3 light = albedo * (uLight * sun + 1.3 * ambientLight(normal, 1.0) * open);
    #ifdef NIGHT
      // Where the houses are real, their lamps light the ground between them.
      light += lights + uNight * albedo * (MOONLIGHT * open + 0.2 * LAMPLIGHT * (vCover.b - town));
      if (uBeamFrom.w > 0.0) light += albedo * BEAM_COLOUR * beamOn(vWorld);
    #endif
    show(hazed(mix(light, vPool, (1.0 - isWall) * step(0.4, vCover.a)), vHaze));
    pixel.a = edge;
  }
#endif
