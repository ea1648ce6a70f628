#ifdef CLOSE_UP
  // The relief of a stone or brick wall, as a brightness: courses, sills and lintels with their shade, and the cornice.
  float masonry(vec2 cell, vec2 share, vec2 blur, float belowCornice, vec4 texel) {
    vec2 metres = cell * vScale.xy;
    vec2 soft = blur * vScale.xy;
    vec2 block = vec2(1.1, 0.44);
    vec2 course = metres / block + vec2(0.5 * floor(metres.y / block.y), 0.0);
    float stones = 0.78 + 0.25 * both(stripes(course, vec2(0.96, 0.9), soft / block));
    stones += 0.2 * (scatter(mod(floor(course), 64.0)) - 0.5) * saturate(1.0 - 4.0 * max(soft.x, soft.y));

    vec2 fromPane = (fract(cell) - 0.5) * vScale.xy;
    vec2 pane = 0.5 * share * vScale.xy;
    float beside = band(fromPane.x, pane.x + 0.18, soft.x) * belowCornice;
    float trim = beside * band(abs(fromPane.y) - pane.y - 0.11, 0.11, soft.y);
    float underSill = beside * band(fromPane.y + pane.y + 0.32, 0.1, soft.y);
    float pilaster = band(abs(fromPane.x) - 0.5 * vScale.x, 0.3, soft.x) - 1.6 * band(fromPane.x + 0.5 * vScale.x - 0.36, 0.06, soft.x);
    float underCornice = band((1.0 - vCell.w) * vCell.y / (1.0001 + vCell.w) * vScale.y - 0.15, 0.15, soft.y);
    return mix(stones, 1.35, trim) * (1.0 - 0.5 * max(underSill, underCornice)) * (1.0 + 0.2 * pilaster * (1.0 - is(vWall.a, HOUSE))) * (0.96 + 0.08 * texel.a);
  }
#endif

// A wall with windows.
vec3 facade(vec3 view, vec2 within, vec2 blur, vec4 texel, float sun, vec3 ambient) {
  float finish = vWall.a;
  float widest = max(blur.x, blur.y);
  vec3 across = vec3(vNormal.z, 0.0, -vNormal.x);
  float facing = max(-dot(view, vNormal), 0.02);

  // The street storey is shop fronts, under a coloured fascia.
  float shop = step(vScale.w, 0.1) * saturate((1.0 - vCell.y) / blur.y + 0.5);
  vec2 share = mix(vGlass.xy, vec2(0.86, 0.66), step(0.5, shop));
  vec2 cell = vCell.xy + vec2(0.0, 0.1 * step(0.5, shop));
  vec2 cover = stripes(cell, share, blur) * within;
  float glass = both(cover);

  vec3 albedo = vWall.rgb;
  // Piers stand proud of dark spandrels; other walls have a string course at each floor.
  albedo *= 1.0 - 0.62 * is(finish, PIERS) * cover.x * within.y;
  albedo *= 1.0 + 0.14 * (1.0 - within.y) - 0.12 * is(finish, PUNCHED) * stripes(vCell.y + 0.5, 0.07, blur.y);
  // Every twelfth storey of a tower is a louvred plant floor.
  float louvres = stripes((vCell.y + 6.5) / 12.0 + 1.0 / 12.0, 1.0 / 12.0, blur.y / 12.0) * step(vCell.y, 400.0) * step(2.0, vCell.y);
  louvres *= step(0.55, vEmitted.a) * step(60.0, vScale.z) * within.x;
  glass *= 1.0 - louvres;
  albedo *= 1.0 - 0.6 * louvres;

  float room = 1.0;
  float paneSun = sun;
  float wallShade = 1.0;
  float blind = 0.0;
  #ifdef CLOSE_UP
    float close = saturate(1.5 - 7.0 * widest) * saturate(4.0 - distance(vWorld, uEye) / 105.0);
    vec2 slope = vec2(dot(view, across), view.y) / (facing * vScale.xy);
    float recess = 0.38 - 0.3 * is(finish, CURTAIN);
    vec2 onPane = fract(cell) - 0.5 + slope * recess;
    // The pane lies back in the wall, so a jamb or a sill shows beside it, and the lintel shades it.
    vec2 seen = band(onPane, 0.5 * share, blur);
    float reveal = glass * (1.0 - both(seen)) * close;
    vec2 toSun = vec2(dot(uToLight, across), uToLight.y) / (max(dot(uToLight, vNormal), 0.05) * vScale.xy);
    paneSun *= mix(1.0, both(band(onPane + toSun * recess, 0.5 * share, blur)), close);
    float frame = 1.0 - both(band(onPane, 0.5 * share - 0.07 / vScale.xy, blur)) * (1.0 - (1.0 - is(finish, CURTAIN)) * band(onPane.x, 0.035 / vScale.x, blur.x));
    frame *= glass * both(seen) * close * (1.0 - is(finish, CURTAIN));
    glass -= reveal + frame;
    wallShade = 1.0 - reveal * (slope.y < 0.0 && seen.y < 0.5 ? -0.2 : 0.55);
    albedo = mix(albedo, vec3(0.04 + 0.7 * is(finish, HOUSE)), frame / max(1.0 - glass, 0.01));

    room = mix(1.0, roomShade(saturate(onPane + 0.5), vec3(slope + 1e-4, 1.0 / 4.5), texel.ba), close);
    blind = saturate((onPane.y / share.y - 0.5 + 1.6 * texel.a - 0.85) / blur.y + 0.5) * close * (1.0 - shop);

    float fascia = shop * step(0.78, vCell.y) * within.x * close;
    float trade = scatter(vec2(floor(vCell.x / 3.0), round(vGlass.z)));
    albedo = mix(albedo, 0.2 + 0.2 * cos(6.283 * (trade + vec3(0.0, 0.3, 0.6))), fascia);
    albedo *= mix(1.0, masonry(cell, share, blur, within.y, texel), close * (1.0 - is(finish, CURTAIN)));
  #endif
  vec3 direct = directLight(vNormal);
  vec3 wall = albedo * wallShade * (direct * sun + ambient);
  vec3 neon = vec3(0.0);
  #ifdef NIGHT
    // Floodlights wash the upper tiers of some towers, and others have lit edges.
    float scheme = fract(7.0 * vEmitted.a + 0.001);
    vec3 hue = mix(vec3(0.1, 0.75, 1.0), vec3(1.0, 0.14, 0.55), step(0.5, fract(23.0 * vEmitted.a + 0.001)));
    float above = (vWorld.y - vScale.w) / 14.0;
    float wash = step(70.0, vScale.w) * step(0.4, scheme) / (1.0 + above * above);
    wall += albedo * wallShade * uNight * wash * 1.6 * (scheme > 0.8 ? hue : vec3(1.0, 0.66, 0.34));
    float corner = min(vCell.x, vCell.x * (1.0 - vCell.z) / (1.0001 + vCell.z));
    neon = hue * uNight * 5.0 * step(scheme, 0.16) * step(90.0, vScale.z) * step(10.0, vScale.w) * band(corner, 0.12, 2.0 * blur.x);
  #endif

  // No two panes are quite in plane.
  vec3 ray = reflect(view, vNormal) + (texel.b - 0.5) * 0.035 * across + vec3(0.0, (texel.a - 0.5) * 0.035, 0.0);
  float grazing = 1.0 - facing;
  float mirror = mix(vPane.a, 0.9, grazing * grazing * grazing * grazing);
  float glint = saturate(dot(normalize(ray), uToLight));
  vec3 reflection = mirroredWorld(ray, vWorld.y, vScale.z, widest) + uLight * sun * (0.5 * pow(glint, 24.0) + 2.5 * pow(glint, 500.0));
  vec3 daylit = ambient + (0.5 - 0.7 * vPane.a) * direct * paneSun;
  vec3 inside = mix(room * (0.03 + 0.1 * texel.b * texel.b + 0.1 * vPane.a), 0.4, blind * (1.0 - vPane.a)) * daylit;
  vec3 pane = vPane.rgb * (inside + mirror * reflection * (0.9 + 0.2 * texel.a));
  // A few lights are on by day, and show where the street is dim.
  pane += room * (1.0 - blind) * vec3(0.3, 0.17, 0.06) * (shop * (0.3 + texel.b) + texel.r * texel.r * (1.0 - sun) * saturate(1.2 - vWorld.y / (vScale.z + 3.0)));
  #ifdef NIGHT
    texel.r = mix(texel.r, 0.2 + texel.b, shop);
    pane += roomLight(texel, vEmitted.a) * mix(room, 0.55, blind) * (1.0 - 0.6 * mirror) * (1.0 - vPane.a) * (0.6 + 0.4 * saturate(4.0 * widest));
  #endif
  return mix(wall, pane, glass) + neon;
}
