// A craft's landing light, on level ground.

// Where it is, and its strength, which is 0 while it is off or the ground is out of its reach.
uniform vec4 uBeamFrom;
// The way that it points, and the cosine of the angle from that to its edge.
uniform vec4 uBeamWay;

const vec3 BEAM_COLOUR = vec3(1.0, 0.93, 0.8);

float beamOn(vec3 world) {
  vec3 ray = world - uBeamFrom.xyz;
  float squared = dot(ray, ray) + 1e-3;
  ray *= inversesqrt(squared);
  float cone = saturate((dot(ray, uBeamWay.xyz) - uBeamWay.w) / (1.0 - uBeamWay.w));
  // Rough ground throws back more of a glancing light than its slope alone would.
  float glancing = sqrt(max(-ray.y, 0.0));
  float spent = squared / (BEAM_REACH * BEAM_REACH);
  return uBeamFrom.w * cone * cone * cone * glancing * saturate(1.0 - spent) / (1.0 + 30.0 * spent);
}
