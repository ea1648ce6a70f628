// Unpacks one corner of a parcel.

// With the canyon's depth in w.
in vec4 position;
// The surface, and how tall the buildings around are.
in vec4 cover;
// From the parcel's middle (xy), and its half size (zw).
in vec4 frame;
// Half widths: west, north, east, south.
in vec4 roads;

vec3 bareCoverOf(float surface) {
  if (surface == COBBLES) return vec3(0.42, 0.28, 0.19);
  if (surface == GRASS) return vec3(0.14, 0.24, 0.06);
  if (surface == FIELD) return vec3(0.2, 0.27, 0.085);
  if (surface == YARD) return vec3(0.33, 0.32, 0.3);
  if (surface == TAXIWAY) return vec3(0.16, 0.16, 0.17);
  if (surface == RUNWAY) return vec3(0.11, 0.112, 0.12);
  return vec3(0.38, 0.36, 0.34);
}

// Runways are ploughed.
vec3 coverOf(float surface) {
  return mix(bareCoverOf(surface), SNOW, uSnow * (surface > TAXIWAY - 0.5 ? 0.12 : 1.0));
}

// How open to the sky the middle of the road is.
float roadOpenness() {
  return 1.0 - 0.3 * smoothstep(50.0, 255.0, cover.y);
}
