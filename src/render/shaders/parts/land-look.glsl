// The colour of each cell and its share of rock; and its shares of forest, fields, town and pool.
uniform sampler2DArray uColours;
uniform sampler2DArray uCovers;
uniform vec3 uStrata[3];
uniform vec3 uCrops[3];
// Tiles, plaster and stone.
uniform vec3 uRoofs[3];
uniform vec3 uForest;
uniform float uSnowLine;
uniform float uBoxRange;

// More than the moon gives, so that a hill is seen before it is met.
const vec3 MOONLIGHT = vec3(0.03, 0.045, 0.085);

// Houses are painted from where the real ones begin to shrink away.
float paintedShare(vec3 world) {
  return smoothstep(13.0, 23.0, awayTo(world) / uBoxRange);
}

// Snow lies where this passes a half.
float snowShare(float height) {
  return max(0.5 + min((height - uSnowLine) / 1100.0, 0.4), 0.78 * uSnow);
}

// `over` is the height over the land's shade, in cells. Level ground is over it by one cell's rise along the light. A
// slope adds to that or takes from it, which gives a hill its form, and so its walls follow it too.
float sunOnLand(float over, vec3 normal) {
  float top = 0.8 * sqrt(saturate(over * length(uToLight.xz)));
  return mix(max(dot(normal, uToLight), 0.0) * max(1.15 * top, 0.45 * saturate(0.7 + 6.0 * over)), top, normal.y);
}

vec3 poolColour(vec3 world) {
  float dip = abs(sightTo(world).y);
  return waterColour(dip, uWaters[1], mix(uZenith, uHorizon, 0.75 - 0.6 * dip), 1.0);
}
