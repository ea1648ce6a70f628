import type { Action, Situation } from './actions';

/** For each action, the keys or buttons that do it. */
export type Bindings<Source> = Partial<Record<Action, readonly Source[]>>;

/** By `KeyboardEvent.code`, so that the keys lie in the same place on every layout. */
export const KEYS: Record<Situation, Bindings<string>> = {
  flight: {
    pitchUp: ['ArrowUp'],
    pitchDown: ['ArrowDown'],
    yawLeft: ['ArrowLeft'],
    yawRight: ['ArrowRight'],
    rollLeft: ['KeyA'],
    rollRight: ['KeyD'],
    forward: ['KeyW'],
    reverse: ['KeyS'],
    slideLeft: ['KeyQ'],
    slideRight: ['KeyE'],
    rise: ['Space'],
    sink: ['KeyC'],
    boost: ['ShiftLeft', 'ShiftRight'],
    cruise: ['KeyX'],
    pause: ['Escape'],
    restart: ['KeyR'],
    help: ['KeyH'],
    mute: ['KeyN'],
  },
  menu: {
    confirm: ['Enter', 'NumpadEnter', 'Space'],
    back: ['Escape'],
    previous: ['ArrowUp', 'ArrowLeft'],
    next: ['ArrowDown', 'ArrowRight'],
    restart: ['KeyR'],
    help: ['KeyH'],
    mute: ['KeyN'],
  },
};

/** The buttons of a standard gamepad, in the order that browsers number them. */
export const PAD_BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Back',
  'Start',
  'LS',
  'RS',
  'Up',
  'Down',
  'Left',
  'Right',
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

const PAD_FLIGHT: Bindings<PadButton> = {
  forward: ['RT'],
  reverse: ['LT'],
  boost: ['RB'],
  cruise: ['LB'],
  pause: ['Start'],
  restart: ['Back'],
};

/** Unassisted, a pilot turns by rolling, so roll moves to the left stick and slide to the buttons. */
export const PAD = {
  assisted: {
    buttons: { ...PAD_FLIGHT, rollLeft: ['X'], rollRight: ['B'] } as Bindings<PadButton>,
    leftX: 'yaw',
    rightX: 'slide',
  },
  unassisted: {
    buttons: { ...PAD_FLIGHT, slideLeft: ['X'], slideRight: ['B'] } as Bindings<PadButton>,
    leftX: 'roll',
    rightX: 'yaw',
  },
  menu: {
    confirm: ['A'],
    back: ['B'],
    pause: ['Start'],
    restart: ['Back'],
    previous: ['Up', 'Left'],
    next: ['Down', 'Right'],
  } as Bindings<PadButton>,
} as const;
