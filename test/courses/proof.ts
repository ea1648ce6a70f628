import { medalFor } from '../../src/courses/medals';
import { raced } from '../support/playing';

/** Races one course twice: flat out, and at three quarters of that speed. */
export function prove(city, craft, course) {
  const [fast, slow] = [1, 0.75].map((pace) => raced({ city, craft, course }, pace));
  const { run, faults } = fast;
  const { medals } = fast.challenge;
  const time = run?.result ?? Infinity;
  // A slow run that does not finish has no medal.
  const slowTime = slow.run?.result ?? Infinity;
  const slack = medals.gold / time - 1;
  const broken = [
    faults.length + fast.player.touches > 0 && `${faults.length} crashes or misses, and ${fast.player.touches} touches`,
    !(time >= 45 && medals.gold <= 120) && `it takes ${time} s`,
    !(slack >= 0.02 && slack <= 0.15) && `gold is ${(100 * slack).toFixed(1)}% slower`,
    ['gold', 'silver'].includes(medalFor(medals, slowTime)) && 'the slow run beats bronze',
  ];
  return { time, slack, slowMedal: medalFor(medals, slowTime), broken: broken.filter(Boolean) };
}
