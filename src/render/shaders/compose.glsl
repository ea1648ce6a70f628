// Smooths the scene's edges, blurs what rushes by, and lays its glow over it.
#include "screen"

#ifndef VERTEX
  #include "edge"

  uniform sampler2D uGlow;
  uniform sampler2D uDepth;
  // How far the eye moves while the shutter is open: across and up, times the lens's scale, and ahead.
  uniform vec3 uTravel;
  // The projection's two terms for depth, and the distances between which the craft lies.
  uniform vec2 uLens;
  uniform vec2 uAboard;

  const int TAPS = 5;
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

  vec3 smeared(vec2 moved, vec3 own) {
    // The craft must not bleed into what is behind it.
    if (isAboard(nearnessAt(vAt + 0.5 * moved)) || isAboard(nearnessAt(vAt - 0.5 * moved))) return own;
    float jitter = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < TAPS; i++) sum += textureLod(uSource, vAt + moved * ((float(i) + jitter) / float(TAPS) - 0.5), 0.0).rgb;
    return sum / float(TAPS);
  }

  // The change that the pixel one step `toward` makes, by our edge or by its own.
  vec3 blendToward(vec2 toward, vec4 own) {
    vec4 other = texelFetch(uSource, clamp(ivec2(gl_FragCoord.xy + toward), ivec2(0), textureSize(uSource, 0) - 1), 0);
    float ours = dot(unpackEdge(own.a), toward);
    float theirs = -dot(unpackEdge(other.a), toward);
    return (other.rgb - own.rgb) * (own.a == SLIVER ? 0.22 : max(0.0, ours > 0.0 ? 0.5 - ours : theirs - 0.5));
  }

  void main() {
    vec4 own = texelFetch(uSource, ivec2(gl_FragCoord.xy), 0);
    vec3 scene = own.rgb;
    vec2 moved = uTravel == vec3(0.0) ? vec2(0.0) : smear();
    if (length(moved * vec2(textureSize(uSource, 0))) > SHORTEST_SMEAR) {
      scene = smeared(moved, scene);
    } else {
      scene += blendToward(vec2(1.0, 0.0), own) + blendToward(vec2(-1.0, 0.0), own);
      scene += blendToward(vec2(0.0, 1.0), own) + blendToward(vec2(0.0, -1.0), own);
    }
    vec3 glow = texture(uGlow, vAt).rgb;
    pixel = vec4(scene + glow * (1.0 - scene), 1.0);
  }
#endif
