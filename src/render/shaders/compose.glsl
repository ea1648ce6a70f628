// Smooths the scene's edges, blurs what rushes by, and lays its glow over it.
#include "screen"

#ifndef VERTEX
  #include "edge"

  uniform vec2 uViewport;
  uniform sampler2D uGlow;
  uniform sampler2D uDepth;
  // How far the eye moves while the shutter is open: across and up, times the lens's scale, and ahead.
  uniform vec3 uTravel;
  // The projection's two terms for depth, and the distances between which the craft lies.
  uniform vec2 uLens;
  uniform vec2 uAboard;

  // As a share of the picture, and in pixels.
  const float LONGEST_SMEAR = 0.035;
  const float SHORTEST_SMEAR = 2.0;

  // One over the distance.
  float nearnessAt(vec2 at) {
    return (2.0 * textureLod(uDepth, at, 0.0).r - 1.0 + uLens.x) / uLens.y;
  }

  bool isAboard(float nearness) {
    return nearness * uAboard.x < 1.0 && nearness * uAboard.y > 1.0;
  }

  // How far this pixel's point of the city moves across the picture.
  vec2 smear() {
    float nearness = nearnessAt(vAt);
    vec2 moved = 0.5 * nearness * ((2.0 * vAt - 1.0) * uTravel.z - uTravel.xy) * float(!isAboard(nearness));
    return moved * min(1.0, LONGEST_SMEAR / (length(moved) + 1e-9));
  }

  vec4 sceneAt(vec2 pixels) {
    return texelFetch(uSource, ivec2(clamp(gl_FragCoord.xy + pixels, vec2(0.5), uViewport - 0.5)), 0);
  }

  // How much of this pixel lies in the one a step `toward` it, by our edge or by its own.
  float shareToward(vec2 toward, float own, float other) {
    float ours = dot(unpackEdge(own), toward);
    float theirs = -dot(unpackEdge(other), toward);
    return mix(max(0.0, mix(theirs - 0.5, 0.5 - ours, ours > 0.0)), 0.22, own == SLIVER);
  }

  // The change that one other pixel makes: the one so far `along` the smear's path, or with no path, the one to a `side`.
  vec3 tap(vec4 own, vec2 side, vec2 path, float along) {
    float isSmeared = step(1.0, dot(path, path));
    vec4 other = sceneAt(mix(side, path * along, isSmeared));
    return (other.rgb - own.rgb) * mix(shareToward(side, own.a, other.a), 0.22, isSmeared);
  }

  void main() {
    vec4 own = sceneAt(vec2(0.0));
    vec2 moved = uTravel == vec3(0.0) ? vec2(0.0) : smear();
    vec2 pixels = moved * uViewport;
    // The craft must not bleed into what is behind it.
    bool isSmeared = length(pixels) > SHORTEST_SMEAR && !isAboard(nearnessAt(vAt + 0.5 * moved)) && !isAboard(nearnessAt(vAt - 0.5 * moved));
    float jitter = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    vec2 path = isSmeared ? pixels : vec2(0.0);
    vec3 scene = own.rgb + tap(own, vec2(1.0, 0.0), path, 0.25 * jitter - 0.5) + tap(own, vec2(-1.0, 0.0), path, 0.25 * jitter - 0.25);
    scene += tap(own, vec2(0.0, 1.0), path, 0.25 * jitter) + tap(own, vec2(0.0, -1.0), path, 0.25 * jitter + 0.25);
    vec3 glow = texture(uGlow, vAt).rgb;
    pixel = vec4(scene + glow * (1.0 - scene), 1.0);
  }
#endif
