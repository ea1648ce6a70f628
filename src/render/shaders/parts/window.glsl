// What is seen in a window, beyond its plain colour.

// The sky in the glass, over a skyline that stands in for the city around.
vec3 mirroredWorld(vec3 ray, float height, float canyon, float blur) {
  float bearing = 9.0 * ray.x / (abs(ray.x) + abs(ray.z) + 1e-4) + vWorld.x / 64.0 + vWorld.z / 64.0;
  float roofline = (canyon * (0.4 + 1.3 * scatter(vec2(mod(floor(bearing), 64.0), 3.0))) - height) / 260.0;
  float sharp = saturate(1.6 - 5.0 * blur);
  roofline = max(mix((canyon - height) / 260.0, roofline, sharp), -0.1);
  float open = smoothstep(-1.0, 1.0, (ray.y - roofline) / mix(0.22, 0.03, sharp));
  return mix(cityAround(ray), skyInGlass(ray), open);
}

#ifdef CLOSE_UP
  // Follows the line of sight into a room one cell wide. `ray` is in cells across and up, and in room depths inward.
  float roomShade(vec2 inCell, vec3 ray, vec2 vary) {
    vec2 toSides = (step(0.0, ray.xy) - inCell) / ray.xy;
    float toBack = 1.0 / ray.z;
    float reach = min(min(toSides.x, toSides.y), toBack);
    vec3 hit = vec3(inCell, 0.0) + ray * reach;
    float ceiling = 0.8 + 1.6 * both(step(abs(hit.xz - vec2(0.5, 0.35)), vec2(0.25, 0.1)));
    float furniture = step(hit.y, 0.25 + 0.4 * vary.x) * step(abs(hit.x - vary.y), 0.3);
    float shade = reach == toBack ? 0.85 - 0.55 * furniture : reach == toSides.x ? 0.6 : ray.y > 0.0 ? ceiling : 0.35;
    return shade * (1.25 - 0.5 * hit.z);
  }
#endif
