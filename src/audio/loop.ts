import { Howl } from 'howler';
import { urlOf } from './files';
import { Glide } from './glide';
import type { Level } from './level';

/** In 1/s. */
const PAN_RESPONSE = 14;
/** A volume that dies away by halves would be passed on for ever. */
const SILENT = 1e-4;

/** howler's own calls jump, which clicks, and it has one bus for everything. Both need the nodes that it hides. */
interface HowlNodes {
  readonly _sounds: readonly { readonly _node: GainNode & { readonly bufferSource?: AudioBufferSourceNode } }[];
}

/** A file that plays round and round into `bus`, at a level that glides. */
export class Loop {
  private readonly howl: Howl;
  private glides?: Record<'volume' | 'rate' | 'pan', Glide>;
  private isStarted = false;

  constructor(
    private readonly first: Level,
    private readonly bus: AudioNode,
    onloaderror: () => void,
  ) {
    this.howl = new Howl({ src: urlOf(first.file), loop: true, volume: 0, preload: false, onloaderror });
    // A flight begins with a dozen of these, in a frame that has much else to do.
    setTimeout(() => this.howl.load());
  }

  /** With no level it falls silent. */
  follow(level?: Level): void {
    this.glides ??= this.start(level ?? this.first);
    if (!this.glides) return;
    const { volume, rate, pan } = this.glides;
    const { response } = this.first;
    // A panner shares a mono sound between the ears at equal power, where without one each would get all of it.
    volume.to(level && level.volume > SILENT ? level.volume * Math.SQRT2 : 0, response);
    if (!level) return;
    rate.to(level.rate, response);
    pan.to(level.pan ?? 0, PAN_RESPONSE);
  }

  private start({ rate, pan = 0 }: Level): Loop['glides'] {
    // Calls made before a sound has loaded are queued, and a long queue overflows the stack.
    if (this.howl.state() !== 'loaded') return undefined;
    if (!this.isStarted) this.howl.play();
    this.isStarted = true;
    const node = (this.howl as unknown as HowlNodes)._sounds[0]._node;
    if (!node.bufferSource) return undefined;
    const { context } = this.bus;
    const panner = new StereoPannerNode(context);
    node.disconnect();
    node.connect(panner).connect(this.bus);
    return {
      volume: new Glide(context, node.gain, 0),
      rate: new Glide(context, node.bufferSource.playbackRate, rate),
      pan: new Glide(context, panner.pan, pan),
    };
  }
}
