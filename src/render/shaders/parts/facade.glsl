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
    albedo *= 0.95 + 0.1 * texel.a;
  #endif
  vec3 direct = directLight(vNormal);
  vec3 wall = albedo * wallShade * (direct * sun + ambient);

  // No two panes are quite in plane.
  vec3 ray = reflect(view, vNormal) + (texel.b - 0.5) * 0.035 * across + vec3(0.0, (texel.a - 0.5) * 0.035, 0.0);
  float grazing = 1.0 - facing;
  float mirror = mix(vPane.a, 0.9, grazing * grazing * grazing * grazing);
  float glint = saturate(dot(normalize(ray), uToLight));
  vec3 reflection = mirroredWorld(ray, vWorld.y, vScale.z, widest) + uLight * sun * (0.5 * pow(glint, 24.0) + 2.5 * pow(glint, 500.0));
  vec3 daylit = ambient + 0.45 * direct * paneSun;
  vec3 inside = mix(room * (0.03 + 0.1 * texel.b * texel.b + 0.1 * vPane.a), 0.4, blind * (1.0 - vPane.a)) * daylit;
  vec3 pane = vPane.rgb * (inside + mirror * reflection * (0.9 + 0.2 * texel.a));
  pane += shop * room * vec3(0.16, 0.1, 0.05) * texel.b;
  #ifdef NIGHT
    texel.r = mix(texel.r, 0.2 + texel.b, shop);
    pane += roomLight(texel, vEmitted.a) * mix(room, 0.55, blind) * (1.0 - 0.6 * mirror);
  #endif
  return mix(wall, pane, glass);
}
