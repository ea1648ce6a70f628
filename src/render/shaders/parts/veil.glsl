// A deck of cloud or a sea of fog, between the eye and each pixel. Its colour follows from the ray alone, so that what it
// hides leaves no outline, and a tower fades into it with no edge.
#ifdef WEATHER
  // Its base and top, the optical depth straight through it, and the distance within which it hides little.
  uniform vec4 uLayer;
  // The height of the face that is seen, where its pattern lies, and that pattern's contrast.
  uniform vec4 uLayerFace;
  // As they are shown: its hollows and its crests, then the horizon away from the sun and toward it.
  uniform vec3 uLayerColours[4];
  // The level ways to the light and to the sun, and the distance at which the face is half lost in haze.
  uniform vec4 uLayerLight;
  uniform float uLayerHaze;
  uniform sampler2D uBillows;

  #ifdef PARALLEL
    #define eyeFor(world) (world - 900.0 * uSight)
  #else
    #define eyeFor(world) uEye
  #endif

  // The layer is taken to lie `lift` metres higher, which makes its faces ragged.
  float veilOver(vec3 world, float lift) {
    vec3 eye = eyeFor(world);
    float away = distance(world, eye);
    float rise = abs(world.y - eye.y) < 0.1 ? 0.1 : world.y - eye.y;
    vec2 shares = smoothstep(0.0, 1.0, smoothstep(uLayer.x, uLayer.y, vec2(rise, 0.0) + (eye.y - lift)));
    float near = saturate(away / uLayer.w);
    return (1.0 - exp(-uLayer.z * away * (shares.x - shares.y) / rise)) * near * near * (3.0 - 2.0 * near);
  }

  float veilOver(vec3 world) {
    return veilOver(world, 0.0);
  }

  #ifndef VERTEX
    vec3 veiled(vec3 shown) {
      vec3 eye = eyeFor(vVeiled);
      vec3 ray = normalize(vVeiled - eye);
      float gap = uLayerFace.x - eye.y;
      float closing = ray.y * sign(gap);
      float away = abs(gap) / max(closing, 1e-4);
      float seen = uLayerHaze / (uLayerHaze + away);
      vec3 relief = textureLod(uBillows, (eye.xz + ray.xz * away) / PERIOD + uLayerFace.yz, 0.0).rgb - 0.5;
      // The pattern is gone before it is finer than a pixel.
      relief *= uLayerFace.w * saturate(26.0 * closing - 0.2);
      float crest = saturate(0.55 + relief.x - dot(relief.yz, uLayerLight.xy));
      float toward = 0.5 + 0.5 * dot(ray.xz, uLayerLight.zw);
      vec3 horizon = mix(uLayerColours[2], uLayerColours[3], toward * toward * toward);
      return mix(shown, mix(horizon, mix(uLayerColours[0], uLayerColours[1], crest), seen), veilOver(vVeiled, 45.0 * relief.x));
    }
  #endif
#else
  #define veilOver(world) 0.0
  #define veiled(shown) (shown)
#endif
