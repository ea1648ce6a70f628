// Keys are named by `KeyboardEvent.code`, so that they lie in the same place on every layout.

import type { Bindings } from '../../core/actions';
import type { Scheme } from '../../crafts/scheme';
import type { Settings } from '../../storage/settings';
import type { Scope } from '../device';

const ALWAYS: Bindings = {
  pitchUp: ['ArrowUp'],
  pitchDown: ['ArrowDown'],
  forward: ['KeyW'],
  reverse: ['KeyS'],
  view: ['KeyV'],
  freeLook: ['Mouse2', 'KeyT'],
  recentre: ['KeyB', 'Mouse1'],
  pause: ['Escape'],
  restart: ['KeyR'],
  practise: ['Backspace'],
  help: ['KeyH'],
  mute: ['KeyN'],
  map: ['KeyM'],
  photo: ['KeyP'],
  inspector: ['KeyI'],
};

export function flightKeys({ keys }: Scheme): Bindings {
  return { ...ALWAYS, ...keys };
}

/** What the mouse does sideways, and up and down. */
export function mouseAxes({ scheme, settings }: Scope): [sideways: 'yaw' | 'roll', upward: 'pitch' | 'thrust'] {
  // Assisted, a craft with rotors goes toward the pointer like any other, by turning and climbing.
  if (scheme.rotors && (settings.assist !== 'off' || settings.mouse === 'aim')) return ['yaw', 'thrust'];
  // A craft that turns by yawing leaves roll free, so the player may give it that.
  return [scheme.turnsBy === 'yaw' && settings.mouse !== 'aim' ? settings.mouseSideways : scheme.turnsBy, 'pitch'];
}

/** These cannot be rebound, so there is always a way back. */
export const MENU_KEYS: Bindings = {
  confirm: ['Enter', 'NumpadEnter', 'Space'],
  back: ['Escape'],
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
};

export interface Preset {
  readonly name: string;
  /** Over the default keys. */
  readonly bindings: Bindings;
  readonly settings: Pick<Settings, 'mouse' | 'assist'>;
}

export const PRESETS: readonly Preset[] = [
  { name: 'Default', bindings: {}, settings: { mouse: 'free', assist: 'auto' } },
  {
    name: 'Keyboard only',
    bindings: { boost: ['Shift'], freeLook: ['KeyT'], recentre: [] },
    settings: { mouse: 'off', assist: 'auto' },
  },
  {
    name: 'Tourer',
    bindings: { forward: ['ArrowUp'], reverse: ['ArrowDown'], pitchUp: ['KeyW'], pitchDown: ['KeyS'] },
    settings: { mouse: 'off', assist: 'locked' },
  },
];
