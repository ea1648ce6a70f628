// The depth that a wall has when seen from near by. All of it fades out before a tile changes to the distant shader.

// The relief of stone or brick, as a brightness: courses, sills and lintels with their shade, pilasters, the cornice.
float masonry(Wall wall, vec2 within, vec2 blur) {
  vec2 metres = wall.cell * vScale.xy;
  vec2 soft = blur * vScale.xy;
  vec2 block = vec2(1.1, 0.44);
  vec2 course = metres / block + vec2(0.5 * floor(metres.y / block.y), 0.0);
  float stones = 0.78 + 0.25 * both(stripes(course, vec2(0.96, 0.9), soft / block));
  stones += 0.2 * (scatter(mod(floor(course), 64.0)) - 0.5) * saturate(1.0 - 4.0 * max(soft.x, soft.y));

  vec2 fromPane = (fract(wall.cell) - 0.5) * vScale.xy;
  vec2 pane = 0.5 * wall.share * vScale.xy;
  float beside = band(fromPane.x, pane.x + 0.18, soft.x) * both(within);
  float trim = beside * band(abs(fromPane.y) - pane.y - 0.11, 0.11, soft.y);
  float underSill = beside * band(fromPane.y + pane.y + 0.32, 0.1, soft.y);
  float underCornice = band(cellsToFarEdge().y * vScale.y - 0.15, 0.15, soft.y);
  float pilaster = band(abs(fromPane.x) - 0.5 * vScale.x, 0.3, soft.x);
  float besidePilaster = band(fromPane.x + 0.5 * vScale.x - 0.36, 0.06, soft.x);

  // Houses are plastered, so they show only their trim.
  float bare = mix(stones * (1.0 + 0.2 * pilaster - 0.32 * besidePilaster), 1.0, is(vWall.a, HOUSE));
  return mix(bare, 1.35, trim) * (1.0 - 0.5 * max(underSill, underCornice));
}

// Follows the line of sight into a room one cell wide. `ray` is in cells across and up, and in room depths inward.
float roomShade(vec2 inCell, vec3 ray, vec2 vary) {
  vec2 toSides = (step(0.0, ray.xy) - inCell) / ray.xy;
  float toBack = 1.0 / ray.z;
  float reach = min(min(toSides.x, toSides.y), toBack);
  vec3 hit = vec3(inCell, 0.0) + ray * reach;
  float ceiling = 0.8 + 1.6 * both(step(abs(hit.xz - vec2(0.5, 0.35)), vec2(0.25, 0.1)));
  float furniture = step(hit.y, 0.25 + 0.4 * vary.x) * step(abs(hit.x - vary.y), 0.3);
  float shade = reach == toBack ? 0.85 - 0.55 * furniture : reach == toSides.x ? 0.6 : ray.y > 0.0 ? ceiling : 0.35;
  return shade * (1.25 - 0.5 * hit.z);
}

// The fascia over a shop, and the shutters beside a house's windows.
void paintJoinery(inout Wall wall, vec2 within, vec2 blur, float close) {
  float trade = scatter(vec2(floor(vCell.x / 3.0), round(vGlass.z)));
  float fascia = wall.shop * step(0.78, vCell.y) * within.x;
  vec3 hue = abs(2.0 * fract(trade + vec3(0.0, 0.3, 0.6)) - 1.0);
  wall.albedo = mix(wall.albedo, hue * hue * (1.2 - 0.8 * hue), fascia * close);

  vec2 fromPane = abs(fract(wall.cell) - 0.5) - vec2(0.75 * wall.share.x, 0.0);
  float shutters = both(band(fromPane, wall.share * vec2(0.22, 0.5), blur) * within) * (1.0 - wall.shop);
  vec3 green = vec3(0.05, 0.16, 0.12);
  vec3 brown = vec3(0.2, 0.09, 0.04);
  vec3 paint = mix(green, brown, step(0.18, trait()));
  wall.albedo = mix(wall.albedo, paint, shutters * is(vWall.a, HOUSE) * close);
}

void addDepth(inout Wall wall, vec3 view, vec2 within, vec2 blur, vec4 texel) {
  float isFine = saturate(1.5 - 7.0 * max(blur.x, blur.y));
  float close = isFine * saturate(4.0 - 4.0 * awayTo(vWorld) / CLOSE_UP_DISTANCE);
  float isMasonry = 1.0 - is(vWall.a, CURTAIN);
  wall.albedo *= mix(1.0, masonry(wall, within, blur), close * isMasonry);
  paintJoinery(wall, within, blur, close);

  // The pane lies back in the wall, so a jamb or a sill shows beside it, and the lintel shades it.
  float recess = 0.08 + 0.3 * isMasonry;
  vec2 pane = 0.5 * wall.share;
  vec2 sight = vec2(dot(view, alongWall()), view.y) / (max(-dot(view, vNormal.xyz), 0.02) * vScale.xy);
  vec2 toSun = vec2(dot(uToLight, alongWall()), uToLight.y) / (max(dot(uToLight, vNormal.xyz), 0.05) * vScale.xy);
  vec2 onPane = fract(wall.cell) - 0.5 + sight * recess;
  vec2 seen = band(onPane, pane, blur);
  float reveal = wall.glass * (1.0 - both(seen)) * close;
  bool isSill = sight.y < 0.0 && seen.y < 0.5;
  wall.paneSun = mix(1.0, both(band(onPane + toSun * recess, pane, blur)), close);

  float clear = both(band(onPane, pane - 0.07 / vScale.xy, blur)) * (1.0 - band(onPane.x, 0.035 / vScale.x, blur.x));
  float frame = wall.glass * both(seen) * (1.0 - clear) * close * isMasonry;
  wall.glass -= reveal + frame;
  wall.albedo = mix(wall.albedo, vec3(0.04 + 0.7 * is(vWall.a, HOUSE)), frame / max(1.0 - wall.glass, 0.01));
  wall.albedo *= 1.0 + reveal * (isSill ? 0.2 : -0.55);

  wall.room = mix(1.0, roomShade(saturate(onPane + 0.5), vec3(sight + 1e-4, 1.0 / 4.5), texel.ba), close);
  wall.blind = saturate((onPane.y / wall.share.y + 1.6 * texel.a - 1.35) / blur.y + 0.5) * close * (1.0 - wall.shop);
}
