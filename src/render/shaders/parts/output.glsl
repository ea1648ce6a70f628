// Tone mapping happens in each material, before multisampling, so that bright edges stay smooth.
out vec4 pixel;

// The mirror stores light up to this, for the water to tone map.
const float MIRROR_RANGE = 3.0;

float dither() {
  return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

void show(vec3 light) {
  #ifdef MIRRORED
    pixel = vec4(sqrt(light / MIRROR_RANGE), 1.0);
  #else
    // A slight toe for contrast, and a long shoulder for the sun.
    vec3 curved = light * (light + 0.22);
    pixel.rgb = sqrt(curved / (curved + 0.28 * light + 0.2)) + dither();
    #ifdef GLOW
      pixel.a = saturate(dot(light, vec3(0.2)) * (0.7 + 2.0 * uNight) - 0.5 + 0.35 * uNight);
    #else
      pixel.a = 1.0;
    #endif
  #endif
}
