// The sky, and the haze that takes its colour.
uniform vec3 uSun;
uniform vec3 uZenith;
uniform vec3 uHorizon;
uniform vec3 uSunward;
uniform vec3 uGlow;
// How far buildings are drawn, and how far the land.
uniform float uViewDistance;
uniform float uLandDistance;
uniform float uHazeDensity;
// 1 where the whole land is city.
uniform float uCityGlow;

vec3 skyColour(vec3 direction) {
  float toward = 0.5 + 0.5 * dot(direction, uSun);
  float toward2 = toward * toward;
  float toward8 = toward2 * toward2 * toward2 * toward2;
  // Looking down through haze is darker and bluer than looking along it, but never as deep as the zenith.
  float slope = max(direction.y, 0.0) + 1.1 * max(-direction.y, 0.0);
  float low = 1.0 / (1.0 + slope * (4.0 + 16.0 * slope));
  vec3 horizon = mix(uHorizon, uSunward, toward2 * toward);
  return mix(uZenith, horizon, low) + uGlow * (toward8 * toward8 * toward8) * (0.35 + 0.65 * low);
}

// A point of a tile's ground. Past the view distance it is drawn in to that circle, where the painted land takes over.
vec3 onGround(vec3 local) {
  vec3 world = modelMatrix[3].xyz + local;
  #ifndef RELIEF
    vec2 fromEye = world.xz - uEye.xz;
    world.xz -= fromEye * saturate(1.0 - uViewDistance / (length(fromEye) + 1e-3));
  #endif
  return world;
}

#ifdef PARALLEL
// Every ray has one colour of sky behind it, so a level view borrows its gradient from the height.
vec3 skyBehind(vec3 world) {
  float rise = max(world.y, 0.0) / 1500.0 * saturate(1.0 + 8.0 * uSight.y);
  return skyColour(normalize(uSight + vec3(0.0, rise, 0.0)));
}

// There is no eye to measure from. Haze thickens toward the back of the picture, more so the flatter the sight, and
// closes in at the edge of what is built.
vec4 hazeTo(vec3 world, vec3 centre) {
  float flatness = 1.0 - abs(uSight.y);
  float depth = max(dot(world.xz - centre.xz, uSight.xz) + 900.0, 0.0) / 2400.0 * flatness * flatness * flatness;
  float seen = exp(-depth * (0.6 + 0.6 * depth) * (0.5 + exp(-abs(world.y) / HAZE_HEIGHT)));
  seen *= 1.0 - smoothstep(CLEAR_SHARE, 0.98, distance(world.xz, centre.xz) / uViewDistance);
  return vec4(skyBehind(world) * (1.0 - seen), seen);
}
#else
// The light that the air adds on the way from `world`, and in alpha how much of `world` is still seen.
vec4 hazeTo(vec3 world, vec3 eye) {
  vec3 ray = world - eye;
  float distance = length(ray);
  // The mean of an exponential atmosphere along the ray, over a thin even one.
  float rise = abs(abs(world.y) - eye.y) / HAZE_HEIGHT + 0.001;
  float density = 0.3 + 0.85 * exp(-max(min(abs(world.y), eye.y), 0.0) / HAZE_HEIGHT) * (1.0 - exp(-rise)) / rise;
  float depth = uHazeDensity * distance * density;
  // The first kilometre is clearer than the rest, which keeps what is near crisp.
  float seen = exp(-depth * (depth + 0.08 + 0.15 * uNight) / (depth + 0.25));
  seen *= 1.0 - smoothstep(0.45, 1.0, length(ray.xz) / uLandDistance);
  // Thin haze is blue. It takes the sky's whole colour only as it thickens.
  vec3 sky = skyColour(ray / distance);
  vec3 thin = mix(sky, uZenith + 0.3 * uHorizon, 0.55 - 0.55 * uNight);
  // At night the streets light the air that lies low over them.
  thin += uNight * uCityGlow * vec3(0.13, 0.06, 0.11) / (1.0 + abs(world.y) / 70.0);
  return vec4(mix(sky, thin, seen) * (1.0 - seen), seen);
}
#endif
