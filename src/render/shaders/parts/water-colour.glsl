// Over the shallows, and over the deeps.
uniform vec3 uWaters[2];
uniform float uCalm;
// How far the waves have run against x and z, and how steep the wind has made them.
uniform vec3 uRipples;

// Water whose own colour is `body`, under as much of `reflection` as it mirrors along a ray that climbs by `rise`.
vec3 waterColour(float rise, vec3 body, vec3 reflection, float sun) {
  float grazing = 1.0 - rise;
  float cubed = grazing * grazing * grazing;
  // Waves turn their faces to the eye, so open water keeps its colour nearly to the horizon.
  float mirror = mix(0.04 + 0.66 * cubed * cubed * grazing, 0.14 + 0.8 * cubed, max(uCalm, uNight));
  return body * (uSkylight + 0.3 * uLight * sun) * (1.0 - mirror) + reflection * mirror * vec3(0.85, 0.94, 1.0);
}

vec3 waterOver(float depth) {
  return mix(uWaters[1], uWaters[0], exp(-0.2 * max(depth, 0.0)));
}
