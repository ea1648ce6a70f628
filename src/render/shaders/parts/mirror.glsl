uniform sampler2D uMirror;
uniform vec2 uViewport;

// The city upside down, over `sky`. Ripples move it by `wobble`, and smear it into upright streaks as long as `smear`.
vec3 mirroredCity(vec3 sky, vec2 wobble, float smear) {
  vec2 upright = vec2(viewMatrix[1].x * uViewport.y / uViewport.x, viewMatrix[1].y);
  vec2 at = gl_FragCoord.xy / uViewport + upright * wobble.y + vec2(wobble.x, 0.0);
  vec4 city = (texture(uMirror, at) + texture(uMirror, at + upright * smear) + texture(uMirror, at - upright * smear)) / 3.0;
  // The mirror holds screen colours. This is close enough to undoing the tone curve.
  vec3 shown = city.rgb / max(city.a, 0.01);
  shown *= shown;
  float level = dot(shown, vec3(0.45, 0.4, 0.15));
  return mix(sky, shown * (0.8 + 1.2 * shown + 18.0 * uNight * level * level), city.a);
}
