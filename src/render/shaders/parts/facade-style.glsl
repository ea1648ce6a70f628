// How each finish divides a face into cells, and how much of a cell is glass.
struct Style {
  vec2 cell;
  vec2 glass;
  // Solid wall at each side, and along the top.
  vec2 margin;
  // How much the glass mirrors when seen square on.
  float mirror;
};

Style windows(float bay, vec2 glass, vec2 margin, float mirror) {
  return Style(vec2(bay, STOREY), glass, margin, mirror);
}

// With no glass, the cells are ribs, leaves, glyphs or metres.
Style windowless(vec2 cell, float margin) {
  return Style(cell, vec2(0.0), vec2(margin), 0.0);
}

// `v` is three numbers in 0..1 that belong to the building.
Style styleOf(float finish, vec3 v) {
  if (finish == CURTAIN) return windows(1.75 + 1.5 * v.x, vec2(0.93, v.y > 0.6 ? 0.73 : 0.93), vec2(0.3, 0.5), 0.5);
  if (finish == RIBBON) return windows(2.5 + v.x, vec2(0.96, 0.46 + 0.16 * v.y), vec2(1.2 * round(v.z), 1.0), 0.24);
  if (finish == PUNCHED) return windows(2.8 + 1.2 * v.x, vec2(0.48 + 0.22 * v.y, 0.56), vec2(1.0, 1.2), 0.2);
  if (finish == PIERS) return windows(2.6 + 1.8 * v.x, vec2(0.5 + 0.2 * v.y, 0.86), vec2(1.6, 2.0), 0.2);
  if (finish == HOUSE) return windows(3.0 + 0.6 * v.x, vec2(0.36, 0.52), vec2(0.8, 0.6), 0.16);
  if (finish == RIBBED) return windowless(vec2(0.9, 2.625), 0.0);
  if (finish == LEAVES) return windowless(vec2(1.1), 0.0);
  if (finish == SIGN) return windowless(vec2(3.4), 0.4);
  return windowless(vec2(1.0), finish == GRAVEL || finish == GARDEN ? 0.8 : 0.0);
}
