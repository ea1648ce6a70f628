// The shadows of the cumulus. They are wide and soft, so a vertex can look them up.
uniform sampler2D uCloudShadows;
// From a point to its place in that texture: for each metre across, for each metre up, and at the origin.
uniform float uCloudScale;
uniform vec4 uCloudSlant;
// The clouds' base, and how dark their shadows are.
uniform vec2 uCloudCover;

float cloudLight(vec3 world) {
  float shade = textureLod(uCloudShadows, world.xz * uCloudScale + world.y * uCloudSlant.xy + uCloudSlant.zw, 0.0).r;
  return 1.0 - uCloudCover.y * shade * saturate(1.0 + (uCloudCover.x - world.y) / 200.0);
}
