uniform sampler2DShadow uShadowMap;
// From the world to each cascade's slot of the atlas.
uniform mat4 uCascades[3];
// Each cascade's reach and texel, in metres, and its slot's middle and one over its half height, in the atlas.
uniform vec4 uCascadeSizes[3];

// Lifted off its surface by a little more than the filter's width, a point cannot shadow itself.
vec3 shadowPoint(int cascade, vec3 world, vec3 normal) {
  return (uCascades[cascade] * vec4(world + normal * 1.5 * uCascadeSizes[cascade].y, 1.0)).xyz;
}

// 1 within a cascade's reach, easing to 0 at its end, and where a mountain's side runs off the map.
float withinCascade(int cascade, float distance, vec3 point) {
  vec4 size = uCascadeSizes[cascade];
  return saturate(min(4.0 - 4.0 * distance / size.x, 49.0 - 50.0 * abs(point.y - size.z) * size.w));
}
