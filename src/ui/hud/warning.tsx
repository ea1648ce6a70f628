import type { JSX } from 'preact';
import { HORN_FROM, type Instruments } from '../../flight/physics';

/** Shown even with the HUD hidden, since otherwise the horn would be the only warning. */
export function Warning({ instruments: { nearnessToStall, isOverloaded } }: { instruments: Instruments }): JSX.Element {
  const overload = isOverloaded ? 'Too much g' : '';
  return <p class="warning">{nearnessToStall > HORN_FROM ? 'Stall' : overload}</p>;
}
