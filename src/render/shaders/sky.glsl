#include "common"
#include "air"

varying vec3 vRay;

#ifdef VERTEX
  in vec3 position;
  in vec2 uv;

  void main() {
    vRay = position;
    #ifdef PAINTING
      gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0);
    #else
      gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
    #endif
  }
#else
  #include "tone"
  #include "output"
  #include "pattern"

  uniform vec3 uToLight;
  uniform vec3 uCloudLit;
  uniform vec3 uCloudShade;

  // The layer keeps this far above the eye, and drifts with time alone, so it needs no origin.
  const float CLOUD_SCALE = 0.11;

  vec3 withClouds(vec3 sky, vec3 ray) {
    vec2 at = ray.xz / (abs(ray.y) + 0.09) * CLOUD_SCALE * vec2(0.7, 1.3) + vec2(uTime / PERIOD, 0.31);
    float wisps = 0.16 * (texture(uNoise, at * 5.0).r - 0.5) + 0.05 * (texture(uNoise, at * 9.0).g - 0.5);
    float density = texture(uNoise, at).r + wisps;
    // Lit where the cloud thins toward the sun.
    float lit = saturate(0.62 + 6.0 * (density - texture(uNoise, at + 0.012 * uSun.xz).r - 0.4 * wisps) - 2.2 * (density - 0.58));
    float cover = smoothstep(0.57, 0.72, density) * smoothstep(0.04, 0.24, ray.y);
    float toward = saturate(dot(ray, uSun));
    return mix(sky, mix(uCloudShade, uCloudLit, lit) + 0.6 * uGlow * toward * toward * toward * lit, 0.88 * cover);
  }

  float disc(vec3 ray, vec3 centre, float radius) {
    return saturate((radius - distance(ray, centre)) * 500.0);
  }

  void main() {
    vec3 ray = normalize(vRay);
    vec3 sky = skyColour(ray);
    float aloft = saturate(ray.y * 40.0);
    float halo = saturate(1.0 - 7.0 * distance(ray, uSun));
    sky += aloft * (uGlow + 0.5 * uGlow.r) * (24.0 * disc(ray, uSun, 0.016) + 2.5 * halo * halo * halo);
    #ifdef NIGHT
      vec2 chart = 110.0 * ray.xz / (1.0 + abs(ray.y));
      float draw = scatter(floor(chart));
      vec2 offset = fract(chart) - 0.2 - 0.6 * fract(draw * vec2(37.0, 91.0));
      float star = saturate(1.0 - 9.0 * length(offset)) * pow(saturate(10.0 * draw - 9.0), 3.0);
      float dark = saturate(3.0 * uNight - 2.0);
      sky += dark * saturate(3.0 * ray.y) * vec3(0.8, 0.86, 1.0) * (0.8 * star + 2.5 * disc(ray, uToLight, 0.014));
    #endif
    show(withClouds(sky, ray));
  }
#endif
