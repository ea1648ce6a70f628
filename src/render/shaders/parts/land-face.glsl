// Which face of the land a pixel is on.
// It rises by one across each top and each wall in turn.
varying vec2 vGrid;
varying vec3 vWorld;

#ifndef VERTEX
  // The railway's, along x, and the highway's: the other coordinate, the floor, and the two ends.
  uniform vec4 uBores[2];

  bool isInBore(vec4 bore, vec2 place) {
    return abs(place.y - bore.x) < BORE_HALF_WIDTH && abs(vWorld.y - bore.y - 0.5 * BORE_HEIGHT) < 0.5 * BORE_HEIGHT && place.x > bore.z + 1.0 && place.x < bore.w - 1.0;
  }

  // 1 in x on a wall that faces east or west, and in y on one that faces north or south. A tunnel's mouth is cut out here.
  vec2 wallHere() {
    vec2 wall = step(0.5, fract(0.5 * vGrid));
    // No quad lies where both are 1, so that is a rounding at an edge.
    wall.y *= 1.0 - wall.x;
    #ifdef BORED
      if (wall.x > 0.0 && isInBore(uBores[0], vWorld.xz) || wall.y > 0.0 && isInBore(uBores[1], vWorld.zx)) discard;
    #endif
    return wall;
  }
#endif
