uniform mat4 modelMatrix;
uniform mat4 viewMatrix;
uniform mat4 projectionMatrix;
// Positions are measured from the renderer's moving origin, which always lies at ground level.
uniform vec3 uEye;
uniform float uTime;
// 0 by day, 1 once every lamp is on.
uniform float uNight;
// 0..1: how white the land is, and how wet.
uniform float uSnow;
uniform float uWet;
uniform sampler2D uNoise;

const vec3 LAMPLIGHT = vec3(1.0, 0.52, 0.2);
const vec3 SNOW = vec3(0.68, 0.75, 0.9);

#define saturate(x) clamp(x, 0.0, 1.0)

// 1 where a numbered kind is the one named.
float is(float kind, float named) {
  return step(abs(kind - named), 0.5);
}

// Colours are squared in and rooted out: near enough to sRGB, at a fraction of the cost.
vec3 linear(vec3 bytes) {
  return bytes * bytes / 65025.0;
}

// The way that a point is seen, and how far off it counts as for detail. In a parallel view both are the same everywhere,
// and uEye is only the middle of the ground in view.
#ifdef PARALLEL
  uniform vec3 uSight;
  uniform float uAway;
  #define sightTo(world) uSight
  #define awayTo(world) uAway
#else
  #define sightTo(world) normalize((world) - uEye)
  #define awayTo(world) distance(world, uEye)
#endif

// The height of the plane that the mirror stands in.
uniform float uMirrorLevel;

#ifdef VEILED
  // The point that was last projected.
  varying vec3 vVeiled;
#endif
#include "veil"

#ifdef VERTEX
  vec4 project(vec3 world) {
    #ifdef VEILED
      vVeiled = world;
      #ifdef MIRRORED
        vVeiled.y = -world.y;
      #endif
    #endif
    #ifdef MIRRORED
      world.y += 2.0 * uMirrorLevel;
    #endif
    return projectionMatrix * (viewMatrix * vec4(world, 1.0));
  }
#endif
