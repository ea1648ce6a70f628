#include "common"
#include "air"
#include "light"
#include "shadow"

varying vec3 vWorld;
varying vec4 vHaze;

#ifdef VERTEX
  in vec4 position;

  void main() {
    vWorld = modelMatrix[3].xyz + vec3(position.x, 0.0, position.y);
    vHaze = hazeTo(vWorld, uEye);
    placeShadow(vWorld, vec3(0.0));
    gl_Position = project(vWorld);
  }
#else
  #include "output"

  uniform sampler2D uMirror;
  uniform vec2 uViewport;

  const vec3 DEPTHS = vec3(0.012, 0.06, 0.075);

  void main() {
    vec3 view = normalize(vWorld - uEye);
    vec2 slope = texture(uNoise, (vWorld.xz + uTime * vec2(1.0, 0.5)) / vec2(256.0, 128.0)).ba - 0.5;
    #if DETAIL > 0
      slope += texture(uNoise, (vWorld.zx - uTime * vec2(0.75, 0.25)) / vec2(32.0, 64.0)).ab - 0.5;
    #endif
    vec3 ray = normalize(vec3(view.x + 0.16 * slope.x, abs(0.16 * slope.y - view.y), view.z + 0.16 * slope.y));
    float sun = sunlight(vWorld, vec3(0.0));
    float glitter = saturate(60.0 * dot(ray, uToLight) - 59.0);
    vec3 reflection = skyColour(ray) + uLight * (3.0 * sun * glitter * glitter * glitter * glitter);

    #ifdef HAS_MIRROR
      // Ripples smear the city into upright streaks.
      vec2 at = gl_FragCoord.xy / uViewport + slope * vec2(0.012, 0.05);
      vec2 smear = vec2(viewMatrix[1].x * uViewport.y / uViewport.x, viewMatrix[1].y) * 0.004;
      vec4 city = (texture(uMirror, at) + texture(uMirror, at + smear) + texture(uMirror, at - smear)) / 3.0;
      reflection = reflection * (1.0 - city.a) + city.rgb * city.rgb * MIRROR_RANGE / max(city.a, 0.01);
    #elif defined(NIGHT)
      reflection += LAMPLIGHT * uNight * 0.25 * saturate(3.0 * slope.y + 0.2) * saturate(1.0 + 2.5 * view.y);
    #endif

    float grazing = 1.0 - ray.y;
    float mirror = 0.12 + 0.75 * grazing * grazing * grazing;
    vec3 body = DEPTHS * (uSkylight + 0.4 * uLight * sun);
    show((body * (1.0 - mirror) + reflection * mirror * vec3(0.8, 0.92, 1.0)) * vHaze.a + vHaze.rgb);
  }
#endif
