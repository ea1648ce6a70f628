// Pads with two sticks, whether or not the browser gives them its standard mapping.
import type { Assist } from '../../flight/controls';
import { type Bindings, DIRECTIONS } from '../actions';
import type { Scheme } from '../device';
import { type Cross, crossOnAxes, crossOnButtons, menuCross, onAxis, type Profile } from './profile';
import { button, lever } from './sources';

/** Named by their place on an Xbox pad. */
const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LS', 'RS'] as const;
type ButtonName = (typeof BUTTONS)[number];

export interface Layout {
  readonly buttons: Readonly<Record<ButtonName, string>>;
  readonly cross: Cross;
  readonly left: readonly [number, number];
  readonly right: readonly [number, number];
}

function inOrder(sources: readonly string[]): Layout['buttons'] {
  return Object.fromEntries(BUTTONS.map((name, i) => [name, sources[i]])) as Layout['buttons'];
}

export const STANDARD: Layout = {
  buttons: inOrder(BUTTONS.map((_, i) => button(i))),
  cross: crossOnButtons(12),
  left: [0, 1],
  right: [2, 3],
};

/** Linux's own order for Xbox pads, where the triggers are axes that rest at −1. */
export const LINUX_XBOX: Layout = {
  buttons: inOrder([...[0, 1, 2, 3, 4, 5].map(button), lever(2, 1), lever(5, 1), ...[6, 7, 9, 10].map(button)]),
  cross: crossOnAxes(6, 7),
  left: [0, 1],
  right: [3, 4],
};

/** What each maker prints on the buttons, in the order of `BUTTONS`. */
export const GLYPHS = {
  xbox: BUTTONS,
  playStation: ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3'],
  switch: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+', 'LS', 'RS'],
} as const;

const ARROWS = { up: '↑', down: '↓', left: '←', right: '→' } as const;

function namesOf({ buttons, cross, left, right }: Layout, glyphs: readonly string[]): Record<string, string> {
  const crosses = { 'D-pad': cross, 'Left stick': crossOnAxes(...left), 'Right stick': crossOnAxes(...right) };
  return Object.fromEntries([
    ...BUTTONS.map((name, i) => [buttons[name], glyphs[i]]),
    ...Object.entries(crosses).flatMap(([name, sources]) =>
      DIRECTIONS.map((way) => [sources[way], `${name} ${ARROWS[way]}`]),
    ),
  ]);
}

function flightBindings({ buttons, cross, left, right }: Layout, scheme: Scheme, assist: Assist): Bindings {
  const always = {
    ...onAxis('pitch', left[1]),
    forward: [buttons.RT],
    reverse: [buttons.LT],
    pause: [buttons.Start],
    restart: [buttons.Back],
    view: [buttons.Y],
  };
  if (scheme === 'aeroplane') {
    const rudder = { yawLeft: [buttons.LB], yawRight: [buttons.RB] };
    const levers = { flapsDown: [cross.left], flapsUp: [cross.right], trimDown: [cross.up], trimUp: [cross.down] };
    return {
      ...always,
      ...onAxis('roll', left[0]),
      ...rudder,
      ...levers,
      brake: [buttons.B],
      ...onAxis('lookX', right[0]),
      ...onAxis('lookY', right[1], -1),
    };
  }
  const flyer = {
    ...always,
    ...onAxis('lift', right[1], -1),
    boost: [buttons.RB],
    cruise: [buttons.LB],
    freeLook: [buttons.RS],
  };
  // Unassisted, a pilot turns by rolling, so roll moves to the left stick and slide to the buttons.
  return assist === 'off'
    ? {
        ...flyer,
        ...onAxis('roll', left[0]),
        ...onAxis('yaw', right[0]),
        slideLeft: [buttons.X],
        slideRight: [buttons.B],
      }
    : {
        ...flyer,
        ...onAxis('yaw', left[0]),
        ...onAxis('slide', right[0]),
        rollLeft: [buttons.X],
        rollRight: [buttons.B],
      };
}

export function gamepadProfile(layout: Layout, glyphs: readonly string[]): Profile {
  const { buttons, cross, left, right } = layout;
  return {
    type: 'pad',
    bindings: (scheme, assist) => flightBindings(layout, scheme, assist),
    menu: { ...menuCross(cross), confirm: [buttons.A], back: [buttons.B] },
    menuStick: left,
    sticks: [left, right],
    // Covers a worn stick that rests at 0.12 on both axes.
    deadZone: 0.18,
    names: namesOf(layout, glyphs),
  };
}
