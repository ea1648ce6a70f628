// A deck of cloud or a sea of fog, between the eye and each pixel. Its colour follows from the ray alone, so that what it
// hides leaves no outline, and a tower fades into it with no edge.
#ifdef VEILED
  // Its base; one over its thickness; the optical depth straight through it; and one over the distance of the clearing.
  uniform vec4 uLayer;
  // The height of the face that is seen, where its pattern lies, and that pattern's contrast.
  uniform vec4 uLayerFace;
  // As they are shown: its hollows and its crests, then the horizon away from the sun and toward it.
  uniform vec3 uLayerColours[4];
  // The level ways to the light and to the sun, and the distance at which the face is half lost in haze.
  uniform vec4 uLayerLight;
  uniform float uLayerHaze;

  #ifdef PARALLEL
    #define eyeFor(world) (world - 900.0 * uSight)
  #else
    #define eyeFor(world) uEye
  #endif

  vec2 eased(vec2 share) {
    return share * share * (3.0 - 2.0 * share);
  }

  // Along a ray from an eye at this height, which goes so far and rises by so much.
  float veilAlong(float height, float away, float rise) {
    rise = abs(rise) < 0.1 ? 0.1 : rise;
    vec2 shares = eased(eased(saturate((vec2(rise, 0.0) + (height - uLayer.x)) * uLayer.y)));
    // A power of a straight line is near enough to the exponential, and reaches nothing.
    float left = saturate(1.0 - 0.2 * uLayer.z * away * (shares.x - shares.y) / rise);
    float near = saturate(away * uLayer.w);
    left *= left;
    return (1.0 - left * left) * near * near;
  }

  float veilOver(vec3 world) {
    vec3 eye = eyeFor(world);
    return veilAlong(eye.y, distance(world, eye), world.y - eye.y);
  }

  #ifndef VERTEX
    // The face's height, about 0, and how much its slope turns from the light.
    #ifdef LEAN
      // Crossed waves, since a lookup in a texture would cost more than all the rest.
      vec2 billowsAt(vec2 place) {
        vec2 wide = abs(fract(place * vec2(8.0, 5.0) + 7.0 * place.yx * vec2(1.0, -1.0)) - 0.5);
        vec2 fine = eased(2.0 * abs(fract(place * vec2(17.0, 23.0) + 1.7 * wide.yx + 0.8 * wide) - 0.5));
        return vec2(0.3 * (fine.x + wide.x + wide.y - 1.0), 0.75 * (fine.x * fine.y - 0.25));
      }
    #else
      uniform sampler2D uBillows;

      vec2 billowsAt(vec2 place) {
        vec3 relief = textureLod(uBillows, place, 0.0).rgb - 0.5;
        return vec2(relief.x, dot(relief.yz, uLayerLight.xy));
      }
    #endif

    vec3 veiled(vec3 shown) {
      vec3 eye = eyeFor(vVeiled);
      vec3 way = vVeiled - eye;
      float away = length(way);
      vec3 ray = way * (1.0 / away);
      float gap = uLayerFace.x - eye.y;
      float closing = gap > 0.0 ? ray.y : -ray.y;
      float toFace = abs(gap) / max(closing, 1e-4);
      vec2 billows = billowsAt((eye.xz + ray.xz * toFace) * (1.0 / PERIOD) + uLayerFace.yz);
      // The pattern is gone before it is finer than a pixel.
      billows *= uLayerFace.w * saturate(26.0 * closing - 0.2);
      float toward = 0.5 + 0.5 * dot(ray.xz, uLayerLight.zw);
      vec3 horizon = mix(uLayerColours[2], uLayerColours[3], toward * toward * toward);
      vec3 face = mix(uLayerColours[0], uLayerColours[1], saturate(0.55 + billows.x - billows.y));
      // Each billow lifts the layer, which makes its faces ragged.
      return mix(shown, mix(horizon, face, uLayerHaze / (uLayerHaze + toFace)), veilAlong(eye.y - 45.0 * billows.x, away, way.y));
    }
  #endif
#else
  #define veilOver(world) 0.0
  #define veiled(shown) (shown)
#endif
