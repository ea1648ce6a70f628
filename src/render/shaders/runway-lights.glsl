// An airfield's lights. They cover what is behind them rather than add to it, so from afar a row keeps its colour.
#include "common"

varying vec4 vColour;
// 1 for a sharp disc with a dark rim, and 0 for a core in a halo.
varying float vRim;

#ifdef VERTEX
  uniform vec2 uViewport;
  // How bright they are, and 1 unless nothing may flash.
  uniform vec2 uRunwayLights;
  // With the way that it shines along x in w.
  in vec4 position;
  // With the halo's width in metres.
  in vec4 colour;
  // 1 for a glide light; 1 for a flash; the angle of the one or the turn of the other; and how well it carries.
  in vec4 signal;

  // Shares of the picture's height.
  const vec2 LEAST_SIZES = vec2(0.0085, 0.009);
  const float MOST_SIZE = 0.04;
  // A light is seen through this many times as much fog as the ground is.
  const float PIERCING = 14.0;
  // By day a white lamp looks this colour, and only so does it show against fog or snow.
  const vec3 FILAMENT = vec3(1.0, 0.76, 0.3);

  void main() {
    vec3 world = modelMatrix[3].xyz + position.xyz;
    vec3 toEye = -sightTo(world);
    float away = awayTo(world);
    float isGlide = signal.x;
    float isFlash = signal.y;
    float ahead = toEye.x * position.w;
    // Drawn a little toward the eye, it is not cut by the ground, even where that is drawn coarsely.
    gl_Position = project(world + 0.08 * away * toEye);

    // By day they are only a glint from far off, where the runway itself is hard to make out.
    float lit = max(uRunwayLights.x, 0.7 * smoothstep(900.0, 2200.0, away)) * saturate(1.0 + 3.0 * ahead);
    float sinceFlash = fract(uTime - 0.6 * signal.z);
    lit *= mix(1.0, uRunwayLights.y * saturate(1.5 - 16.0 * sinceFlash) * saturate(away / 150.0 - 1.0), isFlash);
    // A glide light is white from above its own angle and red from below, by day and by night.
    float above = degrees(atan(toEye.y + 1.0 / away, abs(toEye.x))) - signal.z;
    vec3 tint = mix(colour.rgb / 255.0, vec3(1.0, 0.1, 0.06), isGlide * saturate(0.5 - 15.0 * above));
    tint *= mix(FILAMENT, vec3(1.0), max(isGlide, saturate(2.0 * uNight + 1.0 - uRunwayLights.x * colour.r / 255.0)));
    lit = mix(lit, saturate(4.0 * ahead - 2.5), isGlide) * saturate(4.0 - 4.0 * away / RUNWAY_LIGHT_RANGE);
    #if defined(VEILED) && !defined(PARALLEL)
      lit *= 1.0 - veilAlong(uEye.y, away / PIERCING, world.y - uEye.y);
    #endif

    // One that would be smaller than the least size keeps that and dims instead, so it cannot twinkle.
    float size = (0.5 + 0.35 * veilOver(world)) * colour.a * projectionMatrix[1][1] / gl_Position.w;
    float least = mix(LEAST_SIZES.x, LEAST_SIZES.y + 0.004 * uNight, isGlide) * (1.0 + 1.5 * isFlash);
    gl_PointSize = max(uViewport.y * clamp(size, least, MOST_SIZE), 3.0);
    vColour = vec4(tint, lit * mix(saturate(size / least), 1.0, signal.w));
    vRim = isGlide * (1.0 - uNight);
    if (vColour.a < 0.02) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
  }
#else
  out vec4 pixel;

  void main() {
    float nearness = saturate(1.0 - 2.0 * length(gl_PointCoord - 0.5));
    float glow = saturate(nearness * nearness * (0.7 + 4.0 * nearness * nearness));
    // The rim sets it off from sunlit grass.
    pixel = vColour * mix(vec4(1.0, 1.0, 1.0, glow), saturate(vec4(vec3(4.4 * nearness - 0.4), 5.0 * nearness)), vRim);
  }
#endif
