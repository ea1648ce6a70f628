// Boxes that move: crafts, gates, debris and life.
#include "common"
#include "air"
#include "light"
#include "land-shade"
#include "tone"

// What the sun adds, and the rest. Where shading is lean, they are the colours shown in the sun and out of it.
varying vec3 vSunlit;
varying vec3 vShaded;
#ifdef LEAN
  #include "lean-shadow"
#else
  #include "shadow"
  varying vec3 vWorld;
  varying vec2 vFace;
#endif

#ifdef VERTEX
  in vec3 position;
  in vec3 normal;
  in vec2 uv;
  in mat4 instanceMatrix;
  // With how much it glows in alpha.
  in vec4 colour;

  void main() {
    vec3 facing = normalize(mat3(instanceMatrix) * normal);
    vec3 paint = linear(colour.rgb);
    vec3 world = (instanceMatrix * vec4(position, 1.0)).xyz;
    vec3 ray = reflect(sightTo(world), facing);
    vec3 gloss = 0.05 * skyInGlass(ray) * saturate(1.0 + 2.0 * ray.y);
    // The city's glow, and a little more, so that the craft is never lost against the night.
    vec3 ambient = 1.15 * ambientLight(facing, 1.0) + uCityGlow * streetLight(world.y) + uNight * (0.07 + 0.04 * facing.y);
    #ifdef COCKPIT
      ambient *= 1.0 - 0.7 * uNight;
    #endif
    #ifdef CRAFT
      // A lamp over the eye's shoulder and a cool rim, so that it stands out from a street in shade.
      vec3 sight = sightTo(world);
      float rim = 1.0 - abs(dot(facing, sight));
      ambient += vec3(0.5, 0.47, 0.42) * saturate(dot(facing, normalize(vec3(0.0, 0.9, 0.0) - sight))) * (1.0 - 0.35 * uNight);
      gloss += vec3(0.05, 0.09, 0.14) * rim * rim;
    #endif
    placeInShade(world);
    vSunlit = 0.8 * paint * directLight(facing) * landLight();
    vShaded = paint * (0.85 * ambient + 3.0 * colour.a / 255.0) + gloss;
    #if !defined(COCKPIT) && !defined(CRAFT)
      vec4 haze = hazeTo(world, uEye);
      // What glows carries further, so that a gate or a lit window is still found.
      haze = mix(haze, vec4(0.0, 0.0, 0.0, 1.0), 0.6 * colour.a / 255.0);
      vSunlit *= haze.a;
      vShaded = vShaded * haze.a + haze.rgb;
    #endif
    #ifdef PARALLEL
      // The face of an elevation's cut glows fully, and must not catch the shadows of what has been cut away.
      vSunlit *= step(colour.a, 254.5);
    #endif
    #ifdef LEAN
      vSunlit = toned(vSunlit + vShaded);
      vShaded = mix(vSunlit, toned(vShaded), placeShadow(world, facing));
    #else
      vWorld = world;
      placeShadow(world, vec3(0.0));
      vFace = 2.0 * uv - 1.0;
    #endif
    gl_Position = project(world);
    #ifdef COCKPIT
      // The frame is nearer than the near plane, so it gets a sliver of the depth range to itself, from 5 cm out.
      gl_Position.z = 0.004 * (gl_Position.w - 0.05) - gl_Position.w;
    #endif
  }
#elif defined(LEAN)
  out vec4 pixel;

  void main() {
    pixel = vec4(veiled(mix(vShaded, vSunlit, sunlight())), 1.0);
  }
#else
  #include "output"
  #include "edge"

  void main() {
    show(vSunlit * sunlight(vWorld) + vShaded);
    pixel.a = packEdge(vFace);
    #if defined(COCKPIT) || defined(CRAFT)
      pixel.a += ABOARD;
    #endif
  }
#endif
