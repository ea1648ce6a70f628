// What the app asks of the browser. `ui/platform.ts` is the real one, and a test brings its own.
import type { Direction } from '../core/actions';

export interface AddressValue {
  /** With their `?` and `#`, or empty. */
  readonly query: string;
  readonly fragment: string;
  /** Kept with the history's entry, where a reload finds it: a run file's content, and the key of a record. */
  readonly state?: { readonly file?: object; readonly oldRecord?: string };
}

export interface Platform {
  /** The game's own address, with no query. */
  site(): string;
  readAddress(): AddressValue;
  writeAddress(value: AddressValue): void;
  /** Returns whether it was copied. With no text, nothing is. */
  copy(text: Promise<string | undefined>): Promise<boolean>;
  save(file: File): void;
  /** The picture as a PNG whose sides fit within these. Null if it is not or cannot be made. */
  photograph(long: number, short: number, cancel: AbortSignal): Promise<Blob | null>;
  reload(): void;
  moveFocus(direction: Direction): void;
  /** Opens the tab that lies so many along from the open one, where the menu has tabs. */
  turnTab(step: number): void;
  /** Presses the button that the player has moved to by keys or pad. False if there is none. */
  pressFocused(): boolean;
}
