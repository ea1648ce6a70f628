import type { Buses } from './buses';
import type { Level } from './level';
import { Loop } from './loop';
import { isEngine } from './mix';

/** The loops of one mix. Each is loaded when it is first named. */
export class Loops {
  /** A name keeps a loop for each file that it has had, so that one craft's engine can fade while the next one's rises. */
  private readonly all: { readonly name: string; readonly file: string; readonly loop: Loop }[] = [];
  /** The file that each name last had. */
  private readonly files = new Map<string, string>();

  constructor(
    private readonly buses: Buses,
    private readonly onloaderror: () => void,
  ) {}

  /** A loop that is left out falls silent. */
  follow(mix: Readonly<Partial<Record<string, Level>>>): void {
    for (const name in mix) {
      const level = mix[name];
      if (level && this.files.get(name) !== level.file) this.add(name, level);
    }
    for (const { name, file, loop } of this.all) loop.follow(mix[name]?.file === file ? mix[name] : undefined);
  }

  private add(name: string, level: Level): void {
    const { file } = level;
    this.files.set(name, file);
    if (this.all.some((each) => each.name === name && each.file === file)) return;
    const bus = isEngine(name) ? this.buses.engine : this.buses.effects;
    this.all.push({ name, file, loop: new Loop(level, bus.input, this.onloaderror) });
  }
}
