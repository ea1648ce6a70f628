// From linear light to the screen: a slight toe for contrast, and a long shoulder for the sun. The shoulder partly
// follows the brightest channel, so that sunlit stone stays golden and does not bleach.
vec3 toned(vec3 light) {
  vec3 level = mix(light, vec3(max(light.r, max(light.g, light.b))), 0.3);
  return sqrt(light * (level + 0.12) / (level * (level + 0.33) + 0.155));
}

vec3 hazed(vec3 light, vec4 haze) {
  return light * haze.a + haze.rgb;
}
