uniform vec3 uToLight;
uniform vec3 uLight;
uniform vec3 uSkylight;
uniform vec3 uBounce;

vec3 directLight(vec3 normal) {
  return uLight * max(dot(normal, uToLight), 0.0);
}

// Cool from the sky, and warm from the sun's side of the horizon. Down in a canyon (`height` under 1) there is less
// sky, and more light thrown back by the walls around.
vec3 ambientLight(vec3 normal, float height) {
  float sunSide = dot(normal.xz, uSun.xz);
  vec3 open = mix(uBounce, uSkylight, 0.68 + 0.32 * normal.y) + 0.16 * uSunward * max(sunSide, 0.0);
  // Walls with their backs to the sun face lit ones, and are the warmer for it.
  vec3 deep = uSkylight * (0.62 + 0.12 * sunSide) + uBounce * (0.5 - 0.38 * sunSide + 0.15 * normal.z);
  return mix(deep, 1.12 * open, smoothstep(-0.1, 1.1, height));
}

// The mean colour of the buildings in a direction. They are lit where one looks away from the sun.
vec3 cityAround(vec3 ray) {
  return 0.35 * uSkylight + 0.12 * uLight * saturate(0.35 - dot(ray.xz, uToLight.xz)) + 0.14 * uHorizon;
}

// Glass mirrors the sky from a little higher than it should, where it is bluer: tinted, a gold horizon turns drab.
vec3 skyInGlass(vec3 ray) {
  return 1.35 * skyColour(normalize(vec3(ray.x, 0.14 + 1.3 * abs(ray.y), ray.z)));
}

// Street lamps and signs, on the lowest storeys.
vec3 streetLight(float height) {
  return uNight * (LAMPLIGHT * 0.3 / (1.0 + height * (0.06 + 0.008 * height)) + vec3(0.05, 0.02, 0.09) / (1.0 + 0.012 * height));
}
