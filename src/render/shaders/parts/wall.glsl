// One point on a wall with windows, before it is lit.
struct Wall {
  vec3 albedo;
  // How much of the pixel is glass, and how much is the street storey's shop front.
  float glass;
  float shop;
  // The place in cells, and the share of a cell that is window.
  vec2 cell;
  vec2 share;
  // Brightness of the room behind the glass; how much of the window a blind covers; how much of the sun reaches the pane.
  float room;
  float blind;
  float paneSun;
};

// 1 where a height from the vertices, which is a multiple of GRAIN, is `least` or more. Some graphics cards do not
// interpolate equal values exactly, so the edge lies between two heights that occur, and never on one.
float reaches(float height, float least) {
  return step(least - 0.5 * GRAIN, height);
}

// A number in 0..1 that belongs to the building. It is rounded again here, for the same reason.
float trait() {
  return round(vNormal.w * TRAIT_STEPS) / TRAIT_STEPS;
}

// Level, to the right along the wall.
vec3 alongWall() {
  return vec3(vNormal.z, 0.0, -vNormal.x);
}

// Cells to the right-hand end of the windows, and up to their top.
vec2 cellsToFarEdge() {
  return vCell.xy * (1.0 - vCell.zw) / (1.0001 + vCell.zw);
}

// Every twelfth storey of some towers is a louvred plant floor.
float plantFloor(vec2 blur) {
  float isSuchATower = step(0.55, trait()) * reaches(vScale.z, 60.0);
  return isSuchATower * step(2.0, vCell.y) * stripes((vCell.y + 7.5) / 12.0, 1.0 / 12.0, blur.y / 12.0);
}

// `within` is 1 inside the face's margins, and `lowest` is how much of the pixel lies in its lowest storey.
Wall wallAt(vec2 within, vec2 blur, float lowest) {
  float shop = (1.0 - reaches(vScale.w, GRAIN)) * lowest;
  vec2 share = mix(vGlass.xy, vec2(0.86, 0.66), step(0.5, shop));
  vec2 cell = vCell.xy + vec2(0.0, 0.1 * step(0.5, shop));
  vec2 cover = stripes(cell, share, blur) * within;

  float spandrel = is(vWall.a, PIERS) * cover.x * within.y;
  float stringCourse = is(vWall.a, PUNCHED) * stripes(vCell.y + 0.5, 0.07, blur.y);
  float cornice = 1.0 - within.y;
  float louvres = plantFloor(blur) * within.x;
  vec3 albedo = vWall.rgb * (1.0 - 0.62 * spandrel) * (1.0 + 0.14 * cornice - 0.12 * stringCourse);
  return Wall(albedo * (1.0 - 0.6 * louvres), both(cover) * (1.0 - louvres), shop, cell, share, 1.0, 0.0, 1.0);
}
