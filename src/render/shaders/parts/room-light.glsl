uniform sampler2D uWindows;

vec4 windowTexel(vec2 cell) {
  return texture(uWindows, cell / 256.0);
}

// Windows come on one by one as night falls.
vec3 roomLight(vec4 texel, float coolness) {
  vec3 colour = mix(vec3(1.0, 0.5, 0.17), vec3(0.4, 0.72, 1.0), saturate(1.6 * coolness + texel.g - 0.9));
  return colour * 2.6 * texel.r * saturate(2.5 * uNight - 1.2 * texel.b);
}
