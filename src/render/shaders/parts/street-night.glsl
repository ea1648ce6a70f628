// Streams of head and tail lights, for where the cars themselves are too far off to draw.
vec3 trafficStream(float fromMiddle, float along, float sense, vec2 blur) {
  float lane = floor(fromMiddle / LANE_WIDTH);
  float travelled = (along + sense * uTime * (10.0 + 2.0 * lane)) / 32.0 + 0.37 * lane;
  float isTaken = mix(step(0.5, scatter(vec2(mod(floor(travelled), 64.0), lane))), 0.5, saturate(blur.y / 16.0));
  float cars = stripes(travelled, 0.16, blur.y / 32.0) * stripes(fromMiddle / LANE_WIDTH, 0.45, blur.x / LANE_WIDTH);
  return cars * isTaken * (sense > 0.0 ? vec3(5.0, 4.2, 3.0) : vec3(5.0, 0.25, 0.1));
}

vec3 trafficLight(vec2 place, vec2 side, vec2 fromMiddle, vec2 onRoad, vec2 blur) {
  return onRoad.x * trafficStream(fromMiddle.x, place.y, -side.x, blur) + onRoad.y * trafficStream(fromMiddle.y, place.x, side.y, blur.yx);
}

// The pools under the street lamps. `aside` is the distance from each kerb.
float lampPools(vec2 place, vec2 aside, vec2 hasRoad, vec2 blur) {
  vec2 along = mix(abs(fract(place.yx / LAMP_SPACING + 0.5) - 0.5) * LAMP_SPACING, vec2(7.0), saturate(blur.yx / 8.0));
  vec2 pools = hasRoad / (1.0 + (along * along + aside * aside) / 45.0);
  float nearest = max(pools.x, pools.y);
  return nearest * sqrt(nearest);
}
