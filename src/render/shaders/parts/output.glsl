// Tone mapping happens in each material, before multisampling, so that bright edges stay smooth.
out vec4 pixel;

float dither() {
  return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

void show(vec3 light) {
  pixel = vec4(toned(light) + dither(), 1.0);
  #ifdef GLOW
    pixel.a = saturate(dot(light, vec3(0.2)) * (0.7 + 3.5 * uNight) - 0.55 + 0.45 * uNight);
  #endif
}
