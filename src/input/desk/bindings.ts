// Keys are named by `KeyboardEvent.code`, so that they lie in the same place on every layout.
import type { Settings } from '../../storage/settings';
import type { Bindings } from '../actions';
import type { Scheme } from '../device';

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
  help: ['KeyH'],
  mute: ['KeyN'],
  map: ['KeyM'],
  photo: ['KeyP'],
  inspector: ['KeyI'],
};

export const FLIGHT_KEYS: Record<Scheme, Bindings> = {
  flyer: {
    ...ALWAYS,
    yawLeft: ['ArrowLeft'],
    yawRight: ['ArrowRight'],
    rollLeft: ['KeyA'],
    rollRight: ['KeyD'],
    slideLeft: ['KeyQ'],
    slideRight: ['KeyE'],
    rise: ['Space'],
    sink: ['KeyC'],
    boost: ['Shift', 'Mouse0'],
    cruise: ['KeyX'],
  },
  aeroplane: {
    ...ALWAYS,
    rollLeft: ['KeyA', 'ArrowLeft'],
    rollRight: ['KeyD', 'ArrowRight'],
    yawLeft: ['KeyQ'],
    yawRight: ['KeyE'],
    flapsDown: ['KeyF'],
    flapsUp: ['KeyG'],
    trimDown: ['KeyZ'],
    trimUp: ['KeyX'],
    brake: ['Space'],
  },
};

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
