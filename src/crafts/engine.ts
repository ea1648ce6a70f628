/** The loop's volume is `idle + byPower × power`. Its rate is the like, plus `bySpeed × speed`. Both are 0..1. */
export interface Engine {
  /** In `assets/sounds/`. */
  readonly file: string;
  /** How fast the sound follows, in 1/s. */
  readonly response: number;
  readonly volume: { readonly idle: number; readonly byPower: number };
  /** `curve` is the exponent of the power. */
  readonly rate: { readonly idle: number; readonly byPower: number; readonly curve: number; readonly bySpeed: number };
}
