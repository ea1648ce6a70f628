// Smooths the scene's edges and lays its glow over it. When BLURRED, it also smears what rushes by.
#include "screen"

#ifndef VERTEX
  #include "edge"

  uniform vec2 uViewport;
  uniform sampler2D uGlow;

  // The share of a pixel that each of four others takes where they are simply mixed.
  const float MIXED = 0.22;

  #ifdef BLURRED
    uniform sampler2D uDepth;
    // How far the eye moves while the shutter is open: across and up, times the lens's scale, and ahead.
    uniform vec3 uTravel;
    // The projection's two terms for depth.
    uniform vec2 uLens;

    // As a share of the picture, and in pixels.
    const float LONGEST_SMEAR = 0.035;
    const float SHORTEST_SMEAR = 2.0;

    // How many pixels this one's point of the city moves across the picture.
    vec2 smear() {
      float nearness = (2.0 * texelFetch(uDepth, ivec2(gl_FragCoord.xy), 0).r - 1.0 + uLens.x) / uLens.y;
      vec2 moved = 0.5 * nearness * ((2.0 * vAt - 1.0) * uTravel.z - uTravel.xy);
      return moved * min(1.0, LONGEST_SMEAR * inversesqrt(dot(moved, moved) + 1e-18)) * uViewport;
    }
  #endif

  // Of this pixel: its colour; the shares of it that lie beyond its edge, to the right, left, top and bottom; whether it
  // has an edge each of those ways; and the smear's path, if it has one.
  vec4 own;
  vec4 beyond;
  bvec4 hasEdge;
  vec2 path;
  bool isSmeared;

  vec4 sceneAt(vec2 pixels) {
    return texelFetch(uSource, ivec2(clamp(gl_FragCoord.xy + pixels, vec2(0.5), uViewport - 0.5)), 0);
  }

  float edgeIn(vec4 texel) {
    return texel.a > 0.5 ? texel.a - ABOARD : texel.a;
  }

  // The change that one other pixel makes: the one so far `along` the smear's path, or else the one to a `side`.
  vec3 tap(int index, vec2 side, float along) {
    vec4 other = sceneAt(isSmeared ? path * along : side);
    // Where this pixel has no edge that way, the other's may reach into it.
    float theirs = (dot(abs(side), NO_OFFSET) - edgeIn(other)) * (side.x + side.y) / WHOLE_PIXEL - 0.5;
    float share = max(0.0, hasEdge[index] ? beyond[index] : theirs < 0.52 ? theirs : 0.0);
    // The craft must not bleed into what is behind it.
    return (other.rgb - own.rgb) * (isSmeared ? (other.a > 0.5 ? 0.0 : MIXED) : share);
  }

  void main() {
    own = texelFetch(uSource, ivec2(gl_FragCoord.xy), 0);
    float edge = edgeIn(own);
    bool isSliver = edge > SLIVER - 0.002;
    vec4 offsets = ((edge - NO_OFFSET) / WHOLE_PIXEL).xxyy * vec4(1.0, -1.0, 1.0, -1.0);
    hasEdge = lessThan(abs(offsets - 0.5), vec4(isSliver ? 9.0 : 0.51));
    beyond = isSliver ? vec4(MIXED) : 0.5 - offsets;
    #ifdef BLURRED
      path = smear();
      isSmeared = dot(path, path) > SHORTEST_SMEAR * SHORTEST_SMEAR && own.a < 0.5;
    #else
      path = vec2(0.0);
      isSmeared = false;
    #endif
    float jitter = 0.25 * fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    vec3 scene = own.rgb + tap(0, vec2(1.0, 0.0), jitter - 0.5) + tap(1, vec2(-1.0, 0.0), jitter - 0.25);
    scene += tap(2, vec2(0.0, 1.0), jitter) + tap(3, vec2(0.0, -1.0), jitter + 0.25);
    vec3 glow = textureLod(uGlow, vAt, 0.0).rgb;
    pixel = vec4(scene + glow * (1.0 - scene), 1.0);
  }
#endif
