// The controls in words, for the device in the player's hands.
import type { Assist } from '../flight/controls';
import type { Action } from '../input/actions';
import { KEYS, PAD } from '../input/bindings';
import type { Input } from '../input/input';

export interface GuideRow {
  readonly what: string;
  readonly how: readonly string[];
}

export interface Guide {
  readonly device: string;
  /** Enough for a first flight. */
  readonly basics: readonly GuideRow[];
  readonly all: readonly GuideRow[];
  readonly confirm: string;
  readonly back: string;
}

export function guideFor(input: Input, assist: Assist): Guide {
  const isPad = input.device === 'gamepad';
  const isAssisted = assist !== 'off';
  const { buttons } = isAssisted ? PAD.assisted : PAD.unassisted;
  const names = (...actions: Action[]): string[] =>
    actions.flatMap((action) =>
      isPad ? (buttons[action] ?? []) : input.keyboard.nameOf(KEYS.flight[action]?.[0] ?? ''),
    );
  const row = (what: string, ...how: string[]): GuideRow => ({ what, how });

  const steer = isPad ? row(isAssisted ? 'Steer (back is up)' : 'Pitch and roll', 'Left stick') : row('Steer', 'Mouse');
  const boost = row('Boost', ...names('boost'));
  const moves = isPad
    ? [steer, row(isAssisted ? 'Slide, rise and sink' : 'Turn, rise and sink', 'Right stick')]
    : [
        row('Steer', 'Mouse', ...names('yawLeft', 'pitchUp', 'pitchDown', 'yawRight')),
        row('Rise, sink', ...names('rise', 'sink')),
      ];
  const all = [
    row('Thrust, reverse', ...names('forward', 'reverse')),
    ...moves,
    row('Slide', ...names('slideLeft', 'slideRight')),
    row('Roll', ...(assist === 'locked' ? [] : names('rollLeft', 'rollRight'))),
    isPad ? boost : row('Boost', ...boost.how, 'Left button'),
    row('Cruise: keep thrust on', ...names('cruise')),
    row('Pause', ...names('pause')),
    row('Restart (hold)', ...names('restart')),
    row('Sound on or off', ...names('mute')),
    row('Help', ...names('help')),
  ];
  return {
    device: isPad ? 'Gamepad' : 'Keyboard and mouse',
    basics: [
      row('Thrust', ...names('forward')),
      steer,
      boost,
      isPad ? row('Pause', ...names('pause')) : row('Help', ...names('help')),
    ],
    all: all.filter(({ how }) => how.length > 0),
    confirm: isPad ? 'A' : 'Enter',
    back: isPad ? 'B' : 'Esc',
  };
}
