// A runway's markings, after ICAO's. A place is in metres past the nearer threshold, and to the right of a pilot who lands there.

// 09 toward the east and 27 toward the west, in block figures 20 m long and 8 m wide.
float designator(vec2 place, float isEastward, vec2 blur) {
  float isSecond = step(0.0, place.y);
  vec2 at = vec2(place.x - 58.0, place.y - 11.0 * (isSecond - 0.5));
  // Which of 0, 9, 2 and 7 it is.
  vec4 figure = vec2(isEastward, 1.0 - isEastward).xxyy * vec2(1.0 - isSecond, isSecond).xyxy;
  float bars = band(at.x - 8.0, 2.0, blur.x) + band(at.x, 2.0, blur.x) * (figure.y + figure.z) + band(at.x + 8.0, 2.0, blur.x) * (1.0 - figure.w);
  vec2 sides = band(at.y + vec2(3.1, -3.1), vec2(0.9), blur.yy);
  float stems = dot(sides, mix(figure.xx + figure.zy, figure.xx + figure.yy + vec2(0.0, figure.z), step(0.0, at.x)));
  float slant = figure.w * band(at.y - 0.9 - 0.27 * at.x, 0.95, blur.y + 0.27 * blur.x);
  float corners = max(figure.w, band(0.5 * abs(at.x) + abs(at.y), 8.1, blur.x + blur.y));
  return saturate(bars + stems + slant) * both(band(at, vec2(10.0, 4.0), blur)) * corners;
}

// `extent` is half the runway's length and width.
float runwayPaint(vec2 place, vec2 extent, float isEastward, vec2 blur) {
  float past = place.x;
  float aside = abs(place.y);
  float paint = band(aside - extent.y + 0.9, 0.45, blur.y);
  if (past < 72.0) {
    float keys = band(past - 21.0, 15.0, blur.x) * stripes(aside / 3.6 - 0.25, 0.5, blur.y / 3.6) * band(aside - 11.7, 10.5, blur.y);
    return paint + keys + band(past - 1.4, 0.9, blur.x) + designator(place, isEastward, blur);
  }
  float centreLine = band(aside, 0.45, blur.y) * stripes((past - 65.0) / 50.0, 0.6, blur.x / 50.0);
  float aimingBars = band(past - AIMING_POINT, 25.0, blur.x) * band(aside - 13.0, 4.0, blur.y);
  // The touchdown zone has three bars a side at 100 m, two at 300 m and one at 400 m, where there is room.
  float mark = round(past / 100.0);
  float bars = clamp(5.0 - mark, 0.0, 3.0) * step(50.0, abs(past - AIMING_POINT)) * step(100.0 * mark + 50.0, extent.x);
  float zone = band(past - 100.0 * mark, 11.25, blur.x) * stripes((aside - 8.25) / 3.3, 0.55, blur.y / 3.3) * band(aside - 8.25 - 1.65 * bars, 1.65 * bars, blur.y);
  return paint + centreLine + aimingBars + zone;
}

// How black the rubber is: streaks a tyre wide, thickest either side of the centreline by the aiming bars.
float tyreMarks(vec2 place, vec2 blur) {
  float share = saturate(1.1 - abs(place.x - AIMING_POINT - 40.0) / 170.0) * saturate(1.0 - abs(abs(place.y) - 2.6) / 5.5);
  float track = floor(place.y / 0.4);
  float along = place.x / 36.0 + fract(0.618 * track * track);
  float streak = step(scatter(vec2(track, floor(along))), share) * saturate(12.0 * fract(along)) * (1.0 - fract(along));
  return mix(streak * stripes(place.y / 0.4, 0.75, blur.y / 0.4), 0.35 * share, saturate(3.0 * blur.y + blur.x / 30.0 - 0.3)) + 0.25 * share;
}

// The yellow lines that lead along the taxiways and round their corners, and the bars to hold at. `frame` is the runway's.
float taxiwayPaint(vec4 frame, vec2 blur) {
  float halfWidth = 0.5 * TAXIWAY_WIDTH;
  float fromLastExit = frame.z - halfWidth - abs(frame.x);
  // From the middle of the nearest exit, and from the middle of the parallel taxiway toward the runway.
  vec2 at = vec2(min(abs(frame.x), abs(fromLastExit)), frame.y + TAXIWAY_OFFSET);
  vec2 straights = band(at, vec2(0.2), blur) * step(0.0, vec2(at.y - halfWidth, fromLastExit - halfWidth));
  vec2 bend = halfWidth - at;
  float radius = length(bend) + 1e-3;
  float corner = band(radius - halfWidth, 0.2, dot(abs(bend), blur) / radius + 1e-4) * both(step(0.0, bend)) * step(0.0, fromLastExit);
  // Two whole lines on the side to wait on, and two dashed ones beyond.
  float hold = frame.y + frame.w + 30.0;
  float bars = band(hold, 1.6, blur.y) * stripes(hold / 0.8, 0.5, blur.y / 0.8) * max(step(hold, 0.0), stripes(at.x / 2.0, 0.5, blur.x / 2.0));
  return saturate(straights.x + straights.y + corner + bars);
}
