// A corner of the far city's sheet. One that lies where the sheet is clear is drawn out to where it begins to show.
in vec4 position;
in vec3 square;

vec3 sheetCorner() {
  vec2 fromEye = square.xy + position.xy * square.z - uEye.xz;
  vec2 place = uEye.xz + fromEye * max(1.0, PAINTED_FROM * uViewDistance / (length(fromEye) + 1e-3));
  return vec3(place.x, 2.0 * sinkage(place), place.y);
}
