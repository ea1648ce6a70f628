// A soft line with round ends. One thinner than a pixel keeps that width and fades instead, so it cannot twinkle.
#include "common"
#include "air"
#include "light"
#include "tone"

// In pixels: along the line from its first end, and across it.
varying vec2 vPlace;
// The line's length, and its radius at each end.
flat varying vec3 vShape;
// The colour times its opacity, and how much of what lies behind it is covered.
flat varying vec4 vColour;
flat varying float vKind;

#ifdef VERTEX
  uniform vec2 uViewport;
  in vec3 position;
  // With the radius in w.
  in vec4 from;
  // With the brush's kind in w.
  in vec4 to;
  in vec4 colour;

  // In metres from the eye, where a line is cut off.
  const float NEAREST = 0.6;
  const float FEWEST_PIXELS = 1.3;
  // Of the picture's height. It keeps down the cost of what is close.
  const float WIDEST = 0.45;
  // A light hides this much of what is behind it, which keeps its colour against a bright sky.
  const float LIGHT_COVER = 0.55;

  void main() {
    vec4 a = project(from.xyz);
    vec4 b = project(to.xyz);
    if (max(a.w, b.w) < NEAREST) {
      gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
      return;
    }
    if (a.w < NEAREST) a = mix(a, b, (NEAREST - a.w) / (b.w - a.w));
    if (b.w < NEAREST) b = mix(b, a, (NEAREST - b.w) / (a.w - b.w));

    vec2 toPixels = 0.5 * uViewport;
    vec2 span = (b.xy / b.w - a.xy / a.w) * toPixels;
    float extent = length(span);
    vec2 along = extent > 0.01 ? span / extent : vec2(1.0, 0.0);
    vec2 exact = from.w * projectionMatrix[1][1] * toPixels.y / vec2(a.w, b.w);
    vec2 radii = clamp(exact, FEWEST_PIXELS, WIDEST * uViewport.y);
    vec4 end = position.x < 0.0 ? a : b;
    // Seen end on, the nearer end's round covers the further one.
    float radius = extent < max(radii.x, radii.y) ? max(radii.x, radii.y) : position.x < 0.0 ? radii.x : radii.y;
    vec2 offset = radius * (position.x * along + position.y * vec2(-along.y, along.x));
    // It has the depth of its nearer side, so that a wall or a wing does not cut it in half.
    float depth = end.z / end.w;
    #ifndef PARALLEL
      depth = projectionMatrix[3][2] / max(end.w - from.w, 0.4 * end.w) - projectionMatrix[2][2];
    #endif
    gl_Position = vec4(end.xy / end.w + offset / toPixels, max(depth, -0.99), 1.0);
    vPlace = vec2(step(0.0, position.x) * extent + radius * position.x, radius * position.y);
    vShape = vec3(extent, radii);

    vec3 lit = toned(linear(colour.rgb) * (ambientLight(vec3(0.0, 1.0, 0.0), 1.0) + 0.45 * uLight + streetLight(from.y) + (to.w > 0.0 ? 0.9 - 0.6 * uNight : 0.06 * uNight)));
    float opacity = colour.a * sqrt(saturate(max(exact.x, exact.y) / FEWEST_PIXELS)) * (1.0 - veilOver(from.xyz));
    vColour = opacity * mix(vec4(lit, 1.0), vec4(colour.rgb / 255.0, LIGHT_COVER * (1.0 - 0.7 * uNight)), is(to.w, BRUSH_LIGHT));
    vKind = to.w;
  }
#else
  out vec4 pixel;

  void main() {
    float share = saturate(vPlace.x / (vShape.x + 1e-3));
    vec2 off = vec2(vPlace.x - share * vShape.x, vPlace.y) / mix(vShape.y, vShape.z, share);
    float inside = saturate(1.0 - dot(off, off));
    pixel = vColour * inside * inside * (vKind == BRUSH_LIGHT ? inside * inside : 1.0);
    // It is a lens, so it shows the sky at its foot.
    if (vKind == BRUSH_DROP) pixel = vec4(vColour.rgb * 0.75 * saturate(1.1 * off.x + 0.35), vColour.a * (0.62 - 0.42 * inside)) * saturate(4.0 * inside);
  }
#endif
