#include "common"
#include "air"
#include "light"
#include "shadow"
#ifdef SEA
  #include "clipmap"
#endif

varying vec3 vWorld;
varying vec4 vHaze;
varying float vCloudLight;

#ifdef VERTEX
  #include "water-corner"
  #include "cloud-shadow"

  void main() {
    vWorld = waterCorner();
    placeShadow(vWorld, vec3(0.0));
    vCloudLight = cloudLight(vWorld);
    vHaze = hazeTo(vWorld, uEye);
    gl_Position = project(vWorld);
  }
#else
  #include "tone"
  #include "output"
  #include "water-colour"
  #include "mirror"

  void main() {
    vec3 view = sightTo(vWorld);
    vec2 swell = texture(uNoise, (vWorld.xz + uRipples.xy) / vec2(128.0, 256.0)).ba;
    vec2 ripples = texture(uNoise, (vWorld.zx - uTime * vec2(0.75, 0.25)) / vec2(32.0, 64.0)).ab;
    vec2 slope = (swell + ripples - 1.0) * uRipples.z;
    vec3 ray = normalize(vec3(view.x + 0.16 * slope.x, abs(0.16 * slope.y - view.y), view.z + 0.16 * slope.y));
    float sun = sunlight(vWorld) * vCloudLight;
    vec3 body = uWaters[1];
    // A strong wind breaks the crests.
    float foam = saturate(5.0 * slope.x - 1.1) * saturate(uRipples.z - 1.3);
    #ifdef SEA
      Lod lod = lodAt(vWorld.xz, vWorld.xz);
      vec2 heights = smoothly(uHeights, lod).rg;
      sun *= saturate(overShade(0.0, heights.y, lod));
      body = waterOver(-heights.x * (1.0 + 0.8 * slope.x));
      // Breakers roll in along the lines of equal depth.
      float breaker = smoothstep(0.7, 0.95, fract(0.9 * heights.x - uTime / 8.0 + 1.2 * slope.y)) * saturate(1.0 + 0.45 * heights.x);
      foam += saturate(breaker + smoothstep(-0.3, 1.5, heights.x + 2.0 * slope.x)) * saturate(0.75 + 2.5 * slope.y) * saturate(1.5 - lod.size / 96.0);
    #endif
    float glitter = saturate(60.0 * dot(ray, uToLight) - 59.0);
    vec3 reflection = skyColour(ray) + uLight * (3.0 * sun * glitter * glitter * glitter * glitter);
    reflection = mirroredCity(reflection, vec2(0.008, 0.035) * slope, 0.002 + 0.005 * uNight);
    show(hazed(mix(waterColour(ray.y, body, reflection, sun), 0.9 * (1.2 * uSkylight + 0.35 * uLight * sun), saturate(foam)), vHaze));
  }
#endif
