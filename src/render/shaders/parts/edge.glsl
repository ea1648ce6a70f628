// Every face is a rectangle, so a pixel knows exactly how far it is from its face's edge. It leaves that in alpha,
// and compose.glsl blends across the edge by the share of the pixel that lies beyond it.
// The lower half of the range is an edge to the side, the upper half one above or below, and 0 is none within a pixel.
// A face thinner than a pixel is hit only now and then, and would twinkle, so it asks to be mostly blended away.
const float SLIVER = 1.0;

// `place` runs from −1 to 1 across the face, and changes by `across` and `up` from one pixel to the next.
float packEdge(vec2 place, vec2 across, vec2 up) {
  vec2 isUp = step(abs(across), abs(up));
  vec2 pace = mix(across, up, isUp) + 1e-9;
  if (max(abs(pace.x), abs(pace.y)) > 2.4) return SLIVER;
  vec2 offset = (sign(place) - place) / pace;
  vec2 nearest = abs(offset.x) < abs(offset.y) ? vec2(offset.x, isUp.x) : vec2(offset.y, isUp.y);
  return abs(nearest.x) < 1.0 ? 0.25 + 0.5 * nearest.y + 0.24 * nearest.x : 0.0;
}

float packEdge(vec2 place) {
  return packEdge(place, dFdx(place), dFdy(place));
}

// In pixels, to the side and upward; 0 where there is no edge that way.
vec2 unpackEdge(float packed) {
  float isUp = step(0.5, packed);
  return (packed - 0.25 - 0.5 * isUp) / 0.24 * vec2(1.0 - isUp, isUp) * step(abs(packed - 0.5), 0.495);
}
