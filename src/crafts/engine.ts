/**
 * What an engine's sound follows, each 0..1. `load` is power that speed has not yet answered, as in a climb or from a
 * standstill. `wash` is power that is spent in the rotors' own wash.
 */
export type Cause = 'power' | 'load' | 'speed' | 'boost' | 'wash';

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

/** One loop for each motor, whose pitch is that motor's speed. */
export interface Motors {
  readonly file: string;
  /** The share of its top speed at which each holds the craft up. There the file plays as it is, at `volume`. */
  readonly hover: number;
  readonly volume: number;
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
  readonly motors?: Motors;
  /** A light craft's file for every touch and crash. It has no scrape. */
  readonly knock?: string;
  /** Played once as boost comes on. */
  readonly ignition?: { readonly file: string; readonly volume: number };
}
