#include "common"
#include "air"
#include "light"
#ifdef SEA
  #include "clipmap"
#endif

varying vec3 vWorld;
varying vec4 vHaze;

#ifdef VERTEX
  #include "water-corner"

  void main() {
    vWorld = waterCorner();
    vHaze = hazeTo(vWorld, uEye);
    gl_Position = project(vWorld);
  }
#else
  #include "tone"
  #include "output"
  #include "shadow"
  #include "water-colour"

  uniform sampler2D uMirror;
  uniform vec2 uViewport;

  void main() {
    vec3 view = sightTo(vWorld);
    vec2 swell = texture(uNoise, (vWorld.xz + uTime * vec2(1.0, 0.5)) / vec2(256.0, 128.0)).ba;
    vec2 ripples = texture(uNoise, (vWorld.zx - uTime * vec2(0.75, 0.25)) / vec2(32.0, 64.0)).ab;
    vec2 slope = swell + ripples - 1.0;
    vec3 ray = normalize(vec3(view.x + 0.16 * slope.x, abs(0.16 * slope.y - view.y), view.z + 0.16 * slope.y));
    float sun = sunlight(vWorld, vec3(0.0));
    vec3 body = uWaters[1];
    float foam = 0.0;
    #ifdef SEA
      Lod lod = lodAt(vWorld.xz, vWorld.xz);
      vec2 heights = smoothly(uHeights, lod).rg;
      sun *= saturate(overShade(0.0, heights.y, lod));
      body = waterOver(-heights.x * (1.0 + 0.8 * slope.x));
      // Breakers roll in along the lines of equal depth.
      float breaker = smoothstep(0.7, 0.95, fract(0.9 * heights.x - uTime / 8.0 + 1.2 * slope.y)) * saturate(1.0 + 0.45 * heights.x);
      foam = saturate(breaker + smoothstep(-0.3, 1.5, heights.x + 2.0 * slope.x)) * saturate(0.75 + 2.5 * slope.y) * saturate(1.5 - lod.size / 96.0);
    #endif
    float glitter = saturate(60.0 * dot(ray, uToLight) - 59.0);
    vec3 reflection = skyColour(ray) + uLight * (3.0 * sun * glitter * glitter * glitter * glitter);

    // Ripples smear the city into upright streaks, which at night grow long.
    vec2 upright = vec2(viewMatrix[1].x * uViewport.y / uViewport.x, viewMatrix[1].y);
    vec2 at = gl_FragCoord.xy / uViewport + upright * 0.035 * slope.y + vec2(0.008 * slope.x, 0.0);
    vec2 smear = upright * (0.002 + 0.005 * uNight);
    vec4 city = (texture(uMirror, at) + texture(uMirror, at + smear) + texture(uMirror, at - smear)) / 3.0;
    // The mirror holds screen colours. This is close enough to undoing the tone curve.
    vec3 shown = city.rgb / max(city.a, 0.01);
    reflection = mix(reflection, shown * shown * (0.8 + (1.2 + 8.0 * uNight) * shown * shown), city.a);
    show(hazed(mix(waterColour(ray.y, body, reflection, sun), 0.9 * (1.2 * uSkylight + 0.35 * uLight * sun), foam), vHaze));
  }
#endif
