// One patch of the land. With RELIEF its cells are columns, and without, it is the far city painted on a sheet.
// LEAN reads the clipmap at each vertex, and not at each pixel.
#include "common"
#include "air"
#include "light"
#include "clipmap"

uniform sampler2DArray uColours;
uniform sampler2DArray uCovers;

varying vec3 vWorld;
varying vec4 vHaze;
#ifdef LEAN
  varying vec4 vColour;
  varying vec4 vCover;
  // The heights of the ground and of its shade, and the cell's size.
  varying vec3 vHeights;
#else
  // It rises by one across each top and each wall.
  varying vec2 vGrid;
#endif
#if defined(LEAN) && !defined(MIRRORED)
  #include "lean-shadow"
#endif

#ifdef VERTEX
  // The corner, and the cell whose height it takes.
  in vec4 position;
  // The patch's corner, and the size of its cells.
  in vec3 square;

  void main() {
    vec2 place = square.xy + position.xy * square.z;
    float height = 2.0 * sinkage(place);
    #ifdef RELIEF
      Lod lod = lodAt(place, square.xy + (position.zw + 0.5) * square.z);
      height = steppedHeights(lod).r;
      height -= sinkage(place) * (height < 0.0 ? 4.0 : 1.0);
      // The wall round a patch reaches a little under its neighbours, which closes the pinholes between them.
      if (any(lessThan(position.zw, vec2(0.0))) || any(greaterThanEqual(position.zw, vec2(PATCH_CELLS)))) height -= 0.05 * lod.size;
    #endif
    vWorld = vec3(place.x, height, place.y);
    #ifdef LEAN
      lod = lodAt(place, place);
      vColour = smoothly(uColours, lod);
      vCover = smoothly(uCovers, lod);
      vHeights = vec3(smoothly(uHeights, lod).rg, lod.size);
    #else
      vGrid = position.xy + position.zw;
    #endif
    vec3 shown = vWorld;
    #ifdef MIRRORED
      shown.y = -height;
    #elif defined(LEAN)
      placeShadow(vWorld, vec3(0.0, 0.7, 0.0) + 0.7 * uToLight);
    #endif
    vHaze = hazeTo(shown, uEye);
    gl_Position = project(shown);
  }
#else
  #include "tone"
  #include "output"
  #include "land-cover"
  #include "water-colour"
  #ifndef LEAN
    #include "edge"
    #include "shadow"
  #endif

  // More than the moon gives, so that a hill is seen before it is met.
  const vec3 MOONLIGHT = vec3(0.03, 0.045, 0.085);

  #if defined(RELIEF) && !defined(MIRRORED)
    // The railway's, along x, and the highway's: the other coordinate, the floor, and the two ends.
    uniform vec4 uBores[2];

    bool isInBore(vec4 bore, vec2 place) {
      return abs(place.y - bore.x) < BORE_HALF_WIDTH && abs(vWorld.y - bore.y - 0.5 * BORE_HEIGHT) < 0.5 * BORE_HEIGHT && place.x > bore.z - 1.0 && place.x < bore.w + 1.0;
    }
  #endif

  void main() {
    #ifdef LEAN
      vec4 colour = vColour;
      vec4 cover = vCover;
      vec3 heights = vHeights;
    #else
      Lod lod = lodAt(vWorld.xz, vWorld.xz);
      vec4 colour = smoothly(uColours, lod);
      vec4 cover = smoothly(uCovers, lod);
    #endif
    vec3 across = dFdx(vWorld);
    vec3 up = dFdy(vWorld);
    vec3 blur = abs(across) + abs(up) + 1e-4;
    vec3 normal = vec3(0.0, 1.0, 0.0);
    float sun = 0.8 * sqrt(uToLight.y);
    float open = 1.0;
    float isWall = 0.0;

    #ifdef RELIEF
      #ifndef LEAN
        vec3 heights = vec3(smoothly(uHeights, lod).rg, lod.size);
      #endif
      vec3 facing = cross(across, up);
      #ifdef MIRRORED
        facing = -facing;
      #endif
      vec3 square = facing * facing;
      isWall = step(square.y, square.x + square.z);
      normal = isWall == 0.0 ? normal : square.x > square.z ? vec3(sign(facing.x), 0.0, 0.0) : vec3(0.0, 0.0, sign(facing.z));
      // Over its shade by a cell's rise along the light, a top is lit as level ground is. A slope adds to that or takes
      // from it, which gives a hill its form, and so its walls follow it too.
      float over = (max(vWorld.y + sinkage(vWorld.xz), 0.5 * (vWorld.y + heights.x)) - heights.y) / heights.z;
      sun = 0.8 * sqrt(saturate(over * length(uToLight.xz)));
      sun *= mix(1.0, 1.15 * max(dot(normal, uToLight), 0.0), isWall);
      sun = max(sun, isWall * 0.45 * dot(normal, uToLight) * saturate(0.7 + 6.0 * over));
      // Under the smooth line of the land there is less sky: at a wall's foot, and in a corner.
      open = 1.0 - 0.45 * saturate(1.6 * (heights.x - vWorld.y) / heights.z);
      #ifndef MIRRORED
        bool isNear = awayTo(vWorld) < 2.0 * BLEND_FROM * CELL * uLand.x;
        if (isNear && (normal.x != 0.0 && isInBore(uBores[0], vWorld.xz) || normal.z != 0.0 && isInBore(uBores[1], vWorld.zx))) discard;
        #ifdef LEAN
          sun *= mix(1.0, sunlight(), withinCascade(0, distance(vWorld.xz, uEye.xz), vShadow));
        #else
          sun *= sunlight(vWorld, normal);
        #endif
      #endif
    #else
      // A city is mostly walls and their shade.
      sun *= 1.0 - 0.35 * cover.b;
    #endif

    vec3 lights;
    vec3 albedo = covered(colour.rgb * colour.rgb * mix(0.7, 0.5, isWall), cover, vWorld, colour.a, isWall, blur, lights);
    vec3 light = albedo * (uLight * sun * (0.5 + 0.5 * open) + (ambientLight(normal, 1.0) + MOONLIGHT * uNight) * open) + lights;
    vec3 ray = sightTo(vWorld) * vec3(1.0, -1.0, 1.0);
    light = mix(light, waterColour(abs(ray.y), uWaters[1], mix(uZenith, uHorizon, 0.75 - 0.6 * abs(ray.y)), 1.0), (1.0 - isWall) * passes(cover.a, blur.x));
    show(hazed(light, vHaze));
    #ifdef MIRRORED
      pixel.a = 1.0;
    #elif !defined(RELIEF)
      pixel.a = smoothstep(PAINTED_FROM, 0.97, distance(vWorld.xz, uEye.xz) / uViewDistance);
    #elif !defined(LEAN)
      pixel.a = packEdge(2.0 * fract(vGrid) - 1.0, 2.0 * dFdx(vGrid), 2.0 * dFdy(vGrid));
    #endif
  }
#endif
