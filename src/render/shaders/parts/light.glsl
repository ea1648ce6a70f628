uniform vec3 uToLight;
uniform vec3 uLight;
uniform vec3 uSkylight;
uniform vec3 uBounce;

vec3 directLight(vec3 normal) {
  return uLight * max(dot(normal, uToLight), 0.0);
}

// Cool from the sky above, warm from the lit city below and from the sun's side of the horizon.
vec3 ambientLight(vec3 normal) {
  float sunSide = dot(normal.xz, uSun.xz);
  return mix(uBounce, uSkylight, 0.68 + 0.32 * normal.y) * (1.0 + 0.1 * normal.z) + 0.07 * uSunward * max(sunSide, 0.0);
}
