// What is seen in a window.

// The sky in the glass, over a skyline that stands in for the city around.
vec3 mirroredWorld(vec3 ray, float blur) {
  float bearing = 9.0 * ray.x / (abs(ray.x) + abs(ray.z) + 1e-4) + (vWorld.x + vWorld.z) / 64.0;
  float sharp = saturate(1.6 - 5.0 * blur);
  float opposite = vScale.z * mix(1.0, 0.4 + 1.3 * scatter(vec2(mod(floor(bearing), 64.0), 3.0)), sharp);
  float roofline = max((opposite - vHeight) / 260.0, -0.1);
  return mix(cityAround(ray), skyInGlass(ray), smoothstep(-1.0, 1.0, (ray.y - roofline) / mix(0.22, 0.03, sharp)));
}

float sixteenth(float x) {
  x *= x;
  x *= x;
  x *= x;
  return x * x;
}

vec3 reflectionIn(vec3 view, float blur, vec4 texel, float sun) {
  // No two panes are quite in plane.
  vec3 ray = reflect(view, vNormal.xyz) + 0.035 * ((texel.b - 0.5) * alongWall() + vec3(0.0, texel.a - 0.5, 0.0));
  float toSun = saturate(dot(normalize(ray), uToLight));
  // A wide sheen and a narrow glint, near the 24th and the 500th power.
  float glint = 0.5 * sixteenth(saturate(1.45 * toSun - 0.45)) + 2.5 * sixteenth(saturate(30.0 * toSun - 29.0));
  return (mirroredWorld(ray, blur) + uLight * sun * glint) * (0.9 + 0.2 * texel.a);
}

float mirrorShare(vec3 view) {
  float grazing = 1.0 + dot(view, vNormal.xyz);
  return mix(vPane.a, 0.9, grazing * grazing * grazing * grazing);
}

// How much of a lit room shows through its glass. Near ones are dimmed a little, or a wall of them would dazzle.
float clearness(float mirror, float blur) {
  return (1.0 - 0.6 * mirror) * (1.0 - vPane.a) * (0.6 + 0.4 * saturate(4.0 * blur));
}

vec3 windowLight(Wall wall, vec3 view, float blur, vec4 texel, float sun, vec3 ambient) {
  float coating = vPane.a;
  float mirror = mirrorShare(view);
  float room = wall.room * (0.03 + 0.1 * texel.b * texel.b + 0.1 * coating);
  vec3 daylight = ambient + (0.5 - 0.7 * coating) * directLight(vNormal.xyz) * sun * wall.paneSun;
  vec3 inside = mix(room, 0.4, wall.blind * (1.0 - coating)) * daylight;
  vec3 light = vPane.rgb * (inside + mirror * reflectionIn(view, blur, texel, sun));

  // Shops and a few rooms are lit by day, and show where the street is dim.
  float dimness = (1.0 - sun) * saturate(1.2 - vHeight / (vScale.z + 3.0));
  float lamps = wall.shop * (0.3 + texel.b) + texel.r * texel.r * dimness;
  light += vec3(0.3, 0.17, 0.06) * lamps * wall.room * (1.0 - wall.blind);
  #ifdef NIGHT
    texel.r = mix(texel.r, 0.2 + texel.b, wall.shop);
    light += roomLight(texel, vNormal.w) * mix(wall.room, 0.55, wall.blind) * clearness(mirror, blur);
  #endif
  return light;
}
