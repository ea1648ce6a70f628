// From linear light to the screen: a slight toe for contrast, and a long shoulder for the sun.
vec3 toned(vec3 light) {
  vec3 curved = light * (light + 0.2);
  return sqrt(curved / (curved + 0.2 * light + 0.16));
}

vec3 hazed(vec3 light, vec4 haze) {
  return light * haze.a + haze.rgb;
}
