// Patterns that take the size of a pixel, `blur`, and fade to their mean before they can shimmer.

// 1 within `halfWidth` of x = 0.
float band(float x, float halfWidth, float blur) {
  return saturate(min(halfWidth - abs(x) + 0.5 * blur, 2.0 * halfWidth) / blur);
}

vec2 band(vec2 x, vec2 halfWidth, vec2 blur) {
  return saturate(min(halfWidth - abs(x) + 0.5 * blur, 2.0 * halfWidth) / blur);
}

// 1 over the middle `share` of every unit.
float stripes(float x, float share, float blur) {
  float sharp = saturate((0.5 * share - abs(fract(x) - 0.5)) / blur + 0.5);
  return mix(sharp, share, saturate(3.0 * blur - 0.5));
}

vec2 stripes(vec2 x, vec2 share, vec2 blur) {
  vec2 sharp = saturate((0.5 * share - abs(fract(x) - 0.5)) / blur + 0.5);
  return mix(sharp, share, saturate(3.0 * blur - 0.5));
}

float both(vec2 cover) {
  return cover.x * cover.y;
}

// A fixed number in 0..1 for each small whole-numbered cell.
float scatter(vec2 cell) {
  vec2 turned = fract(cell * vec2(0.3183099, 0.4142136) + 0.17) * 23.0;
  return fract(turned.x * turned.y * (turned.x + turned.y));
}
