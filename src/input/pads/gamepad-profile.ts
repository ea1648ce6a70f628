// Pads with two sticks, whether or not the browser gives them its standard mapping.

import { type Bindings, DIRECTIONS } from '../../core/actions';
import { PAD_BUTTONS, type PadButton, type PadInput, type PadLayout, type Scheme } from '../../crafts/scheme';
import type { Assist } from '../../flight/controls';
import { type Cross, crossOnAxes, crossOnButtons, menuCross, type Profile } from './profile';
import { button, lever } from './sources';

interface Layout {
  readonly buttons: Readonly<Record<PadButton, string>>;
  readonly cross: Cross;
  readonly left: readonly [number, number];
  readonly right: readonly [number, number];
}

function inOrder(sources: readonly string[]): Layout['buttons'] {
  return Object.fromEntries(PAD_BUTTONS.map((name, i) => [name, sources[i]])) as Layout['buttons'];
}

export const STANDARD: Layout = {
  buttons: inOrder(PAD_BUTTONS.map((_, i) => button(i))),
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

/** What each maker prints on the buttons, in the order of `PAD_BUTTONS`. */
export const GLYPHS = {
  xbox: PAD_BUTTONS,
  playStation: ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3'],
  switch: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+', 'LS', 'RS'],
} as const;

const ALWAYS: PadLayout = {
  pitchUp: 'Left stick down',
  pitchDown: 'Left stick up',
  forward: 'RT',
  reverse: 'LT',
  pause: 'Start',
  restart: 'Back',
  view: 'Y',
};

const ARROWS = { up: '↑', down: '↓', left: '←', right: '→' } as const;

function crossesOf({ cross, left, right }: Layout): [name: string, sources: Cross][] {
  return Object.entries({ 'D-pad': cross, 'Left stick': crossOnAxes(...left), 'Right stick': crossOnAxes(...right) });
}

function namesOf(layout: Layout, glyphs: readonly string[]): Record<string, string> {
  return Object.fromEntries([
    ...PAD_BUTTONS.map((name, i) => [layout.buttons[name], glyphs[i]]),
    ...crossesOf(layout).flatMap(([name, sources]) =>
      DIRECTIONS.map((way) => [sources[way], `${name} ${ARROWS[way]}`]),
    ),
  ]);
}

function sourcesOf(layout: Layout): Record<PadInput, string> {
  const ways = crossesOf(layout).flatMap(([name, sources]) =>
    DIRECTIONS.map((way) => [`${name} ${way}`, sources[way]]),
  );
  return { ...layout.buttons, ...Object.fromEntries(ways) };
}

function flightBindings(sources: Record<PadInput, string>, scheme: Scheme, assist: Assist): Bindings {
  const inputs = { ...ALWAYS, ...scheme.pad, ...(assist === 'off' && scheme.unassistedPad) };
  return Object.fromEntries(Object.entries(inputs).map(([action, input]) => [action, [sources[input]]]));
}

export function gamepadProfile(layout: Layout, glyphs: readonly string[]): Profile {
  const { buttons, cross, left, right } = layout;
  const sources = sourcesOf(layout);
  return {
    type: 'pad',
    bindings: (scheme, assist) => flightBindings(sources, scheme, assist),
    menu: {
      ...menuCross(cross),
      confirm: [buttons.A],
      back: [buttons.B],
      tabLeft: [buttons.LB],
      tabRight: [buttons.RB],
    },
    menuStick: left,
    sticks: [left, right],
    // Covers a worn stick that rests at 0.12 on both axes.
    deadZone: 0.18,
    names: namesOf(layout, glyphs),
  };
}
