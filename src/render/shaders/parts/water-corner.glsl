// A corner of a river's reach, or of a patch of the sea.
in vec4 position;
#ifdef SEA
  in vec3 square;

  vec3 waterCorner() {
    vec2 place = square.xy + position.xy * square.z;
    return vec3(place.x, -2.0 * sinkage(place), place.y);
  }
#else
  #define waterCorner() onGround(position.xyz)
#endif
