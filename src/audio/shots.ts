import { Howl } from 'howler';
import { urlOf } from './files';

/** A file that is played once. */
export interface Shot {
  /** In `assets/sounds/`. */
  readonly file: string;
  readonly volume: number;
  readonly rate?: number;
  /** −1 is left. */
  readonly pan?: number;
  /** It follows the engine's volume, and not the effects'. */
  readonly isEngine?: boolean;
}

export class Shots {
  private readonly howls = new Map<string, Howl>();

  constructor(private readonly onloaderror: () => void) {}

  load(file: string): void {
    if (this.howls.has(file)) return;
    this.howls.set(file, new Howl({ src: urlOf(file), volume: 0, onloaderror: this.onloaderror }));
  }

  /** A shot whose file has not come is dropped, since it would be late. */
  fire({ file, volume, rate = 1, pan }: Shot, gain: number): void {
    const howl = this.howls.get(file);
    if (howl?.state() !== 'loaded') return;
    const id = howl.play();
    if (pan !== undefined) howl.stereo(pan, id);
    howl.rate(rate, id);
    howl.volume(volume * gain, id);
  }
}
