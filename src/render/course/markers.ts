import type { Markers } from '../../challenges/status';
import type { Batch } from '../batch';
import { addGate, addPassedGate } from './gate';
import { addGuide } from './guide';
import { addPad } from './pad';

export function addMarkers(batch: Batch, { shape, gates, endsAtLast, passed, guide = [] }: Markers): void {
  if (shape === 'pad') {
    if (gates[0]) addPad(batch, gates[0]);
    return;
  }
  for (const [i, gate] of [...gates.entries()].reverse()) {
    const isFinish = endsAtLast && i === gates.length - 1;
    addGate(batch, gate, { isFinish, after: gates[i + 1], nextFor: i === 0 ? (passed?.age ?? Infinity) : undefined });
  }
  if (passed) addPassedGate(batch, passed);
  addGuide(batch, guide, passed);
}
