#define ASPHALT mix(vec3(0.125, 0.128, 0.14), SNOW, 0.3 * uSnow)
#define PAVEMENT mix(vec3(0.44, 0.42, 0.39), SNOW, uSnow)
const vec3 PAINT = vec3(0.8);
const vec3 YELLOW = vec3(0.8, 0.55, 0.08);

// A low sun would leave level ground dull, so it gets more than its share.
vec3 sunOnGround() {
  return uLight * 0.8 * sqrt(uToLight.y);
}
