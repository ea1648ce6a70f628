// Every face is a rectangle, so a pixel knows exactly how far it is from its face's edge. It leaves that in alpha,
// and compose.glsl blends across the edge by the share of the pixel that lies beyond it.
// The first quarter of the range is an edge to the side, the second one above or below, and 0 is none within a pixel.
// The craft, which motion does not blur, uses the other two quarters in the same way.
const float ABOARD = 128.0 / 255.0;
// The middle of each quarter, and how far an edge that is a whole pixel off lies from that.
const vec2 NO_OFFSET = vec2(32.0, 94.0) / 255.0;
const float WHOLE_PIXEL = 30.0 / 255.0;
// A face thinner than a pixel is hit only now and then, and would twinkle, so it asks to be mostly blended away.
const float SLIVER = 127.0 / 255.0;

// `place` runs from −1 to 1 across the face, and changes by `across` and `up` from one pixel to the next.
float packEdge(vec2 place, vec2 across, vec2 up) {
  vec2 isUp = step(abs(across), abs(up));
  vec2 pace = mix(across, up, isUp) + 1e-9;
  vec2 offset = (sign(place) - place) / pace;
  vec2 nearest = abs(offset.x) < abs(offset.y) ? vec2(offset.x, isUp.x) : vec2(offset.y, isUp.y);
  float edge = step(abs(nearest.x), 1.0) * (mix(NO_OFFSET.x, NO_OFFSET.y, nearest.y) + WHOLE_PIXEL * clamp(nearest.x, -1.0, 1.0));
  return max(abs(pace.x), abs(pace.y)) > 2.4 ? SLIVER : edge;
}

float packEdge(vec2 place) {
  return packEdge(place, dFdx(place), dFdy(place));
}
