/**
 * What an engine's sound follows, each 0..1. `load` is power that speed has not yet answered, as in a climb or from a
 * standstill.
 */
export type Cause = 'power' | 'load' | 'speed' | 'boost';

/** The value is `idle`, plus each cause times its weight. */
export type Weights = Readonly<Partial<Record<Cause | 'idle', number>>>;

/** One loop. An engine's loops differ in length and in rate, so that their sum does not repeat. */
export interface EngineLayer {
  /** In `assets/sounds/`. */
  readonly file: string;
  /** How fast it follows, in 1/s. */
  readonly response: number;
  readonly volume: Weights;
  readonly rate: Weights;
  /** The exponent of the power in the rate, where it is not 1. */
  readonly curve?: number;
}

/** A craft leaves out the parts that it lacks. */
export interface Engine {
  /** Always heard. */
  readonly body?: EngineLayer;
  /** Heard when it works hard. */
  readonly strain?: EngineLayer;
  /** Heard at speed. */
  readonly whine?: EngineLayer;
  readonly boost?: EngineLayer;
  /** Played once as boost comes on. */
  readonly ignition?: { readonly file: string; readonly volume: number };
}
