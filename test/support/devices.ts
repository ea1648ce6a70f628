// The real input, settings and rebinding in Node, under a scripted keyboard, mouse and controllers.

import { vi } from 'vitest';
import { Rebinding } from '../../src/app/controls/rebinding';
import { HOVERING } from '../../src/crafts/flyer/scheme';
import { Input } from '../../src/input/input';
import { defaultSettings } from '../../src/storage/settings';
import { SettingsStore } from '../../src/storage/settings-store';
import { guideFor } from '../../src/ui/guide';

const FRAME = 0.05;

export const invented = (name, rest, buttons = 0) => ({
  id: `${name} (Vendor: 1234 Product: 000${name.length})`,
  mapping: '',
  buttons,
  rest,
});

export const padOf = ({ id, mapping, buttons, rest }, index) => ({
  id,
  mapping,
  index,
  axes: [...rest],
  buttons: Array.from({ length: buttons }, () => ({ value: 0, pressed: false })),
});

export function stubPage(pads) {
  const page = new EventTarget();
  const globals = {
    addEventListener: page.addEventListener.bind(page),
    document: { addEventListener() {}, querySelector() {} },
    navigator: { getGamepads: () => pads },
    matchMedia: () => ({ matches: false }),
    ResizeObserver: class {
      observe() {}
    },
    HTMLElement: class {},
    HTMLInputElement: class {},
    innerWidth: 640,
    innerHeight: 400,
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  return page;
}

export class Bench {
  situation = 'flight';
  scheme = HOVERING;
  /** A `ControllerSetup`, while one runs. */
  wizard;
  /** What the last frame asked of the craft. */
  controls;
  pads;
  input;
  store;
  rebinding;
  private readonly page;

  constructor(models = [], saved = {}) {
    this.pads = models.map(padOf);
    this.page = stubPage(this.pads);
    this.input = new Input({ getBoundingClientRect: () => ({ left: 0, top: 0, width: 640, height: 400 }) });
    let text = JSON.stringify({ version: 1, ...saved });
    const storage = {
      getItem: () => text,
      setItem(_, value) {
        text = value;
      },
    };
    this.store = new SettingsStore(
      () => storage,
      defaultSettings(false),
      {},
      () => {},
    );
    this.rebinding = new Rebinding(this.store, () => this.context);
    this.run();
  }

  get context() {
    const situation = this.wizard?.situation ?? (this.rebinding.wait ? 'listening' : this.situation);
    return { situation, scheme: this.scheme, settings: this.store.current };
  }

  get keyboard() {
    return this.input.keyboard;
  }

  get controller() {
    return this.input.controllers.all[0];
  }

  /** The keys that Help lists beside `what`. */
  help(what) {
    return guideFor(this).all.find((row) => row.what === what)?.how;
  }

  /** Each of these returns the actions that were pressed meanwhile. */
  run(seconds = FRAME) {
    return Array.from({ length: Math.max(1, Math.round(seconds / FRAME)) }, () => {
      const { controls, pressed } = this.input.read(this.context, FRAME);
      this.controls = controls;
      this.rebinding.update(FRAME, this.input.devices);
      this.wizard?.update(FRAME);
      return pressed;
    }).flat();
  }

  key(code, seconds = FRAME) {
    this.send('keydown', { code, key: code });
    const pressed = this.run(seconds);
    this.send('keyup', { code, key: code });
    return pressed;
  }

  click(button = 0) {
    this.send('pointerdown', { button, buttons: [1, 4, 2, 8, 16][button], clientX: 320, clientY: 200 });
    this.send('pointerup', { button, buttons: 0, clientX: 320, clientY: 200 });
    return this.run();
  }

  tap(button, seconds = FRAME, pad = 0) {
    this.pads[pad].buttons[button].value = 1;
    const pressed = this.run(seconds);
    this.pads[pad].buttons[button].value = 0;
    return [...pressed, ...this.run()];
  }

  /** Through points on the way, as a hand would. */
  move(axis, value, pad = 0) {
    const { axes } = this.pads[pad];
    const from = axes[axis];
    return [0.2, 0.6, 1].flatMap((share) => {
      axes[axis] = share === 1 ? value : from + share * (value - from);
      return this.run();
    });
  }

  /** Chooses an action's first binding in the settings, and waits as a player would. */
  listen(device, action, slot = 0) {
    this.rebinding.listenFor(device, action, slot);
    this.run(1);
  }

  private send(type, fields) {
    this.page.dispatchEvent(Object.assign(new Event(type), fields));
  }
}
