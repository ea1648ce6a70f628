// The street lamps in wet asphalt, each drawn out toward the eye. `frame` is a parcel's, and `kerb` is from its roads' middles.
float lampStreaks(vec3 view, vec2 place, vec4 frame, vec2 kerb, vec2 hasRoad) {
  vec2 climb = view.xz * LAMP_HEIGHT / max(-view.y, 0.02);
  vec2 way = normalize(view.xz);
  vec2 passed = frame.xy + climb;
  vec2 fromMiddle = frame.zw - abs(passed);
  // From the nearest lamp to where the mirrored ray is as high as it: across each road, and along it.
  vec2 aside = (abs(fromMiddle) - kerb) * -sign(fromMiddle * passed);
  vec2 along = (fract((place + climb).yx / LAMP_SPACING + 0.5) - 0.5) * LAMP_SPACING;
  vec2 across = aside * way.yx - along * way;
  vec2 toward = (aside * way + along * way.yx) / 15.0;
  vec2 streaks = hasRoad * saturate(1.0 - toward * toward) / (1.0 + 3.0 * across * across);
  return dot(streaks, streaks) * saturate(-25.0 * view.y - 0.6);
}

// How much of what is over it a wet surface mirrors.
float sheenOf(vec3 view) {
  float grazing = 1.0 + view.y;
  return uWet * (0.1 + 0.65 * grazing * grazing * grazing);
}
