import type { Rect } from '../world/bounds';

/** Somewhere to land that is no runway. */
export interface Strip extends Rect {
  /** As in "Landed off the causeway". */
  readonly name: string;
  readonly level: number;
}

/** What a contest adds to the picture from start to finish, in a replay too. */
export interface Props {
  /** In metres above sea level. */
  readonly ceiling?: number;
  readonly strip?: Strip;
  /** A crate hangs under the craft. */
  readonly hasLoad?: boolean;
}
