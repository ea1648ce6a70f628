// Two flights that show that the air can be soared, by pilots who see only their panel.

import { soaringCourseOf } from '../../src/courses/soaring/course';
import { GLIDER } from '../../src/crafts/glider/glider';
import { releaseIn } from '../../src/crafts/glider/release';
import { City } from '../../src/world/city';
import { attemptAt, play } from '../support/playing';
import { panelOf, ridgeBeater, thermaller } from '../support/soarers';

/** In metres, in free flight in fair weather. It begins 170 m up, on a line that misses a core by 50 m, and stops at `enough`. */
export function thermalClimb(enough = Infinity, city = new City('Northlight', 'hills')) {
  const { pose, core } = releaseIn(city, GLIDER);
  const at = pose.position
    .clone()
    .lerp(core, 0.4)
    .addScaledVector(pose.u, 50)
    .setY(city.groundAt(core.x, core.z) + 170);
  const pilot = thermaller();
  let gain = 0;
  const { player } = play(
    attemptAt({ city, craft: 'glider', weather: 'fair', place: { at, heading: pose.heading } }),
    ({ player }) => {
      gain = Math.max(gain, player.motion.pose.position.y - at.y);
      return gain < enough && pilot(panelOf(player));
    },
    720,
  );
  return player.crashes > 0 ? 0 : gain;
}

/** In metres: how much higher it is after so long in 10 m/s of wind and clear weather, begun over the middle of a ridge. */
export function ridgeStay(seconds = 600, city = new City('Northlight', 'canyon')) {
  const [x, y, z] = soaringCourseOf(city, GLIDER, 2).gates[1].position;
  // The wind at a ridge's height is a little less than that aloft.
  const pilot = ridgeBeater(9.65);
  const attempt = attemptAt({ city, craft: 'glider', wind: 10, place: { at: { x, y, z }, heading: 2.8 } });
  const { player } = play(attempt, ({ player }) => pilot(panelOf(player)), seconds);
  return player.crashes + player.touches > 0 ? -Infinity : player.motion.pose.position.y - y;
}
