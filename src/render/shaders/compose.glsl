// Smooths the scene's edges, and lays its glow over it.
#include "screen"

#ifndef VERTEX
  #include "edge"

  uniform sampler2D uGlow;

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
    scene += blendToward(vec2(1.0, 0.0), own) + blendToward(vec2(-1.0, 0.0), own);
    scene += blendToward(vec2(0.0, 1.0), own) + blendToward(vec2(0.0, -1.0), own);
    vec3 glow = texture(uGlow, vAt).rgb;
    pixel = vec4(scene + glow * (1.0 - scene), 1.0);
  }
#endif
