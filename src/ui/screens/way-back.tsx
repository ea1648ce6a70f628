import type { JSX } from 'preact';
import { Button } from '../parts';
import type { UiProps } from '../props';

/** Only in a race that was begun at a gate. */
export function BackToFreeFlight({ frame }: UiProps): JSX.Element | null {
  const { guide } = frame.explorer;
  return guide?.hasWayBack ? <Button onPress={() => guide.goBack()}>Back to free flight</Button> : null;
}
