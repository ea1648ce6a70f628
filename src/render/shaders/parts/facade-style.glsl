// How each finish divides a face into cells, and how much of a cell is glass.
struct Style {
  vec2 cell;
  vec2 glass;
  // Solid wall at each side, and along the top.
  vec2 margin;
  // How much the glass mirrors when seen square on.
  float mirror;
};

Style styleOf(float finish, vec3 vary) {
  if (finish == CURTAIN) return Style(vec2(1.75 + 1.5 * vary.x, STOREY), vec2(0.93, 0.93 - 0.2 * step(0.6, vary.y)), vec2(0.3, 0.5), 0.5);
  if (finish == RIBBON) return Style(vec2(2.5 + vary.x, STOREY), vec2(0.96, 0.46 + 0.16 * vary.y), vec2(1.2 * step(0.5, vary.z), 1.0), 0.24);
  if (finish == PUNCHED) return Style(vec2(2.8 + 1.2 * vary.x, STOREY), vec2(0.48 + 0.22 * vary.y, 0.56), vec2(1.0, 1.2), 0.2);
  if (finish == PIERS) return Style(vec2(2.6 + 1.8 * vary.x, STOREY), vec2(0.5 + 0.2 * vary.y, 0.86), vec2(1.6, 2.0), 0.2);
  if (finish == HOUSE) return Style(vec2(3.0 + 0.6 * vary.x, STOREY), vec2(0.36, 0.52), vec2(0.8, 0.6), 0.16);
  // The rest have no glass. Their cells are ribs, leaves, glyphs or metres.
  if (finish == RIBBED) return Style(vec2(0.9, 2.625), vec2(0.0), vec2(0.0), 0.0);
  if (finish == LEAVES) return Style(vec2(1.1), vec2(0.0), vec2(0.0), 0.0);
  if (finish == SIGN) return Style(vec2(3.4), vec2(0.0), vec2(0.4), 0.0);
  return Style(vec2(1.0), vec2(0.0), vec2(finish == GRAVEL || finish == GARDEN ? 0.8 : 0.0), 0.0);
}
