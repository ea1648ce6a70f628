export interface Source {
  /** In `assets/sounds/`. */
  readonly file: string;
  /** How fast it follows its level, in 1/s. */
  readonly response: number;
  /** −1 is left. */
  readonly pan?: number;
}

export interface Level extends Source {
  readonly volume: number;
  readonly rate: number;
}
