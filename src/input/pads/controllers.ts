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
  private readonly bySlot = new Map<string, Controller>();

  constructor(private readonly listPads = connectedPads) {}

  get all(): Controller[] {
    return [...this.bySlot.values()];
  }

  /** Returns those that have gone. */
  poll(): Controller[] {
    const pads = new Map(this.listPads().map((pad) => [`${pad.index} ${pad.id}`, pad]));
    const gone = [...this.bySlot].filter(([slot]) => !pads.has(slot));
    for (const [slot] of gone) this.bySlot.delete(slot);
    for (const [slot, pad] of pads) {
      if (!this.bySlot.has(slot)) this.bySlot.set(slot, new Controller(this.keyFor(pad), pad));
      this.bySlot.get(slot)?.sample(pad);
    }
    return gone.map(([, controller]) => controller);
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
