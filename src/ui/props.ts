import type { Send } from '../app/commands';
import type { Frame } from '../app/frame';
import type { Screen, ScreenName } from '../app/screens/screen';

/** The UI reads a frame, and sends commands back. */
export interface UiProps {
  readonly frame: Frame;
  readonly send: Send;
}

export type ScreenProps<Name extends ScreenName> = UiProps & { readonly screen: Screen<Name> };
