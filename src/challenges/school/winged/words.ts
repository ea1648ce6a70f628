// What several lessons say, and when.
import { approachSpeedOf } from '../../../sim/speeds';
import type { Phrase } from '../../status';
import type { Check, Flight, Step } from '../lesson';

type Tip = NonNullable<Step['tips']>[number];

export const OPEN: Phrase = ['Open the throttle fully ', { control: 'forward' }];
export const CLOSE: Phrase = ['Close the throttle ', { control: 'reverse' }];
export const RAISE: Phrase = [{ words: 'Ease the nose up ', aiming: 'Aim a little higher ' }, { control: 'noseUp' }];
export const LOWER: Phrase = [{ words: 'Lower the nose ', aiming: 'Aim lower ' }, { control: 'noseDown' }];

export const isOpen: Check = ({ controls }) => controls.thrust > 0.9;
export const isClosed: Check = ({ controls }) => controls.thrust < 0.05;

/** Keeps the speed between two shares of the approach speed, by the throttle while that has travel left. */
export function speedTips(least: number, most: number): Tip[] {
  const hold = (flight: Flight): Phrase => [' for ', { speed: ((least + most) / 2) * approachSpeedOf(flight) }];
  return [
    [
      (flight) => flight.pace < least && !isOpen(flight),
      (flight) => ['Slow: add power ', { control: 'forward' }, ...hold(flight)],
    ],
    [
      (flight) => flight.pace > most && !isClosed(flight),
      (flight) => ['Fast: less power ', { control: 'reverse' }, ...hold(flight)],
    ],
  ];
}

export const FLAPS: Tip = [
  ({ flaps, controls }) => flaps !== undefined && controls.flaps < 0.6,
  ['Lower two notches of flap ', { control: 'flapsDown' }],
];

export const CLEAN: Tip = [
  ({ flaps, controls }) => flaps !== undefined && controls.flaps > 0.4,
  ['Raise the flaps ', { control: 'flapsUp' }],
];

/** For lessons that are meant to stay in the air. */
export const LANDED_EARLY = [
  ({ arena }: Flight): boolean => arena.player.arrival?.isOver === true,
  'Landed too soon',
] as const;
