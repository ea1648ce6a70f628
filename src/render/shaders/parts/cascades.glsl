uniform sampler2DShadow uShadowMap;
// From the world to each cascade's slot of the atlas.
uniform mat4 uCascades[3];
// Each cascade's reach and texel, in metres.
uniform vec2 uCascadeSizes[3];

// Lifted off its surface by a little more than the filter's width, a point cannot shadow itself.
vec3 shadowPoint(int cascade, vec3 world, vec3 normal) {
  return (uCascades[cascade] * vec4(world + normal * 1.5 * uCascadeSizes[cascade].y, 1.0)).xyz;
}

// 1 within a cascade's reach, easing to 0 at its end.
float withinCascade(int cascade, float distance) {
  return saturate(4.0 - 4.0 * distance / uCascadeSizes[cascade].x);
}
