// The light on a cloud. It is mostly that of the whole heap, so that its boxes read as one soft thing.
uniform vec3 uToCloudLight;
uniform vec3 uCloudLit;
uniform vec3 uCloudShade;

// `place` is from the middle of the cloud's base, in its own radii and heights. `mottle` is about 0.
vec3 cloudColour(vec3 place, vec3 normal, vec3 sight, float mottle) {
  vec3 form = normalize(place - vec3(0.0, 0.12, 0.0));
  float high = saturate(1.25 * place.y);
  float lit = smoothstep(-0.5, 0.85, dot(mix(form, normal, 0.55), uToCloudLight) + 0.22 * normal.y + 0.25 * high - 0.08 + mottle);
  vec3 shade = uCloudShade * (0.9 + 0.45 * high + 0.3 * normal.y + 0.7 * mottle);
  // Light comes through where it is thin, at the rim.
  float toward = saturate(dot(sight, uSun));
  float rim = saturate(1.3 * length(cross(place, sight)) - 0.25);
  return mix(shade, uCloudLit, lit * lit * (0.42 + 0.5 * high + 1.1 * mottle) * saturate(1.0 + normal.y)) + uGlow * toward * toward * toward * rim * rim * (0.75 + 0.6 * normal.y);
}
