// Points of light. One smaller than a few pixels keeps that size and dims instead, so it cannot twinkle.
#include "common"
#include "air"

varying vec3 vColour;

#ifdef VERTEX
  uniform vec2 uViewport;
  // With the kind in w.
  in vec4 position;

  const float FEWEST_PIXELS = 4.0;

  // The colour, and the halo's width in metres.
  vec4 lampOf(float kind, float phase) {
    if (kind == LAMP_BEACON) return vec4(vec3(1.0, 0.12, 0.08) * (0.7 + 0.3 * sin(6.2831853 * (uTime / 4.0 + phase))), 14.0);
    if (kind == LAMP_FLOOD) return vec4(0.9, 0.95, 1.0, 7.0);
    if (kind == LAMP_PAD) return vec4(0.2, 1.0, 0.5, 4.5);
    return vec4(1.0, 0.72, 0.4, 4.5);
  }

  void main() {
    vec3 world = position.xyz;
    vec4 lamp = lampOf(position.w, position.y / 37.0);
    float away = awayTo(world);
    // Drawn a little toward the eye, a halo is not cut by the thing that it stands on.
    gl_Position = project(world - sightTo(world) * min(0.5 * away, 1.0 + 0.012 * away));
    float pixels = lamp.a * projectionMatrix[1][1] * 0.5 * uViewport.y / gl_Position.w;
    gl_PointSize = clamp(pixels, FEWEST_PIXELS, 60.0);
    float reach = position.w == LAMP_STREET ? saturate(4.0 - away / 300.0) : 1.0;
    float hidden = veilOver(world);
    vColour = lamp.rgb * uNight * reach * hazeTo(world, uEye).a * (1.0 - hidden * hidden) * sqrt(saturate(pixels / FEWEST_PIXELS));
    // One too dim to see is not worth its pixels.
    if (vColour.r + vColour.g < 0.1) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
  }
#else
  out vec4 pixel;

  void main() {
    float nearness = saturate(1.0 - 2.0 * length(gl_PointCoord - 0.5));
    float glow = saturate(nearness * nearness * (0.5 + 2.0 * nearness * nearness));
    pixel = vec4(vColour * glow, 0.0);
  }
#endif
