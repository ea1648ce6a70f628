// The water's own colour, under as much of `reflection` as it mirrors along `ray`.
vec3 waterColour(vec3 ray, vec3 reflection, float sun) {
  float grazing = 1.0 - ray.y;
  float mirror = 0.14 + 0.8 * grazing * grazing * grazing;
  vec3 depths = vec3(0.012, 0.055, 0.07) * (uSkylight + 0.3 * uLight * sun);
  return depths * (1.0 - mirror) + reflection * mirror * vec3(0.85, 0.94, 1.0);
}
