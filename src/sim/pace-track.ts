import { MathUtils } from 'three';
import { AxisCamera } from '../camera/axis-camera';
import { GRAVITY, STEP } from '../core/constants';
import { stretchAt } from '../core/stretch';
import type { Course } from '../courses/course';
import { timesAlong } from '../courses/pace';
import { followTurn, PER_METRE, PER_UNIT, type Track } from './track';

/** In steps. */
const KEY_SPACING = 24;
/** In metres: the lengths of line that its direction and its bend are averaged over. */
const SMOOTHING = { direction: 10, bend: 50 } as const;
const STEEPEST_BANK = MathUtils.degToRad(50);

/** A flight along a course's line that reaches the finish in `seconds`, slowing where a good pilot would. */
export function paceTrack(
  { line, speeds, distances }: Pick<Course, 'line' | 'speeds' | 'distances'>,
  seconds: number,
): Track {
  const times = timesAlong(line, speeds);
  const pace = times[line.distances.indexOf(distances[distances.length - 1])] / seconds;
  const last = Math.round(seconds / STEP);
  const [pose, before] = [new AxisCamera(), new AxisCamera().orientation];
  return Array.from({ length: Math.ceil(last / KEY_SPACING) + 1 }, (_, key) => {
    const step = Math.min(last, key * KEY_SPACING);
    const i = stretchAt(times.length, (each) => times[each], step * STEP * pace);
    const since = step * STEP * pace - times[i];
    const speed = MathUtils.lerp(speeds[i], speeds[i + 1], since / (times[i + 1] - times[i]));
    const along = line.distances[i] + (since * (speeds[i] + speed)) / 2;
    const place = line.pointAt(along);
    pose.lookAt(place, line.directionAt(along, SMOOTHING.direction).add(place));
    const sideways = (pace * speed) ** 2 * line.bendAt(along, SMOOTHING.bend).dot(pose.u);
    pose.cant(MathUtils.clamp(Math.atan(sideways / GRAVITY), -STEEPEST_BANK, STEEPEST_BANK));
    const turn = followTurn(before, pose.orientation).toArray();
    return [step, ...place.multiplyScalar(PER_METRE), ...turn.map((value) => PER_UNIT * value)].map(Math.round);
  });
}
