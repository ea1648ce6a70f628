import type { JSX } from 'preact';
import type { UiProps } from '../props';

/** Picks the chosen craft's paint. */
export function LiveryPicker(_: UiProps): JSX.Element | null {
  return null;
}

/** For the results: what that flight has earned. */
export function LiveryEarned(_: UiProps): JSX.Element | null {
  return null;
}
