import { Controller } from './controller';
import { identify } from './identity';

export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => !!pad && pad.connected !== false);
  } catch {
    // A frame that may not use gamepads throws, and an insecure page has no such function.
    return [];
  }
}

/** Follows the controllers as they come and go, in any slot. */
export class Controllers {
  /** In the order that they came. It is a new list after each change. */
  all: readonly Controller[] = [];

  constructor(private readonly listPads = connectedPads) {}

  /** Returns those that have gone. */
  poll(): Controller[] {
    const pads = this.listPads();
    const gone = this.all.filter((controller) => !pads.some((pad) => controller.is(pad)));
    if (gone.length > 0) this.all = this.all.filter((controller) => !gone.includes(controller));
    for (const pad of pads) {
      const known = this.all.find((controller) => controller.is(pad));
      if (known) known.sample(pad);
      else this.all = [...this.all, new Controller(this.keyFor(pad), pad)];
    }
    return gone;
  }

  /** Settings follow the model, not the slot. Two of one model are told apart by their order. */
  private keyFor({ id }: Gamepad): string {
    const { model, name } = identify(id);
    const first = `pad ${model && model !== '0000:0000' ? model : name}`;
    for (let n = 1; ; n++) {
      const key = n === 1 ? first : `${first} #${n}`;
      if (this.all.every((controller) => controller.key !== key)) return key;
    }
  }
}
