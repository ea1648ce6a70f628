// Faces are numbered east, west, south, north, top, bottom.
vec3 faceNormal(float face) {
  float axis = floor(face / 2.0);
  return vec3(is(axis, 0.0), is(axis, 2.0), is(axis, 1.0)) * (1.0 - 2.0 * (face - 2.0 * axis));
}

// Which corner of its quad this vertex is, from (0, 0) to (1, 1).
vec2 faceCorner() {
  int corner = gl_VertexID & 3;
  return vec2(corner == 1 || corner == 2, corner >= 2);
}
