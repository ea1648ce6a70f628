import type { JSX } from 'preact';
import type { Frame } from '../../app/frame';

export function Sightseeing(_: { frame: Frame }): JSX.Element | null {
  return null;
}
