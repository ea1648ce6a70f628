uniform sampler2D uWindows;

// One flat texel to a cell, with edges a pixel soft, or the mean of many once cells are smaller than that.
vec4 windowTexel(vec2 cell, vec2 blur) {
  vec2 seam = round(cell);
  vec2 sharpened = seam + clamp((cell - seam) / min(1.5 * blur, 1.0), -0.5, 0.5);
  return textureLod(uWindows, sharpened / 256.0, log2(max(blur.x, blur.y)) + 0.2);
}

// Windows come on one by one as night falls.
vec3 roomLight(vec4 texel, float coolness) {
  vec3 colour = mix(vec3(1.0, 0.5, 0.17), vec3(0.4, 0.72, 1.0), saturate(1.6 * coolness + texel.g - 0.9));
  return colour * 2.6 * texel.r * saturate(2.5 * uNight - 1.2 * texel.b);
}
