// Tone mapping happens in each material, before edges are blended, so that bright edges stay smooth.
out vec4 pixel;

float dither() {
  return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

void show(vec3 light) {
  // Alpha is for an edge: see edge.glsl.
  pixel = vec4(veiled(toned(light)) + dither(), 0.0);
}
