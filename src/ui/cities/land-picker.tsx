import type { JSX } from 'preact';
import { LANDS, type Land } from '../../world/lands';
import { LandPicture } from './land-picture';

const WORDS: Record<Land, readonly [name: string, line: string]> = {
  river: ['River', 'A flat city without end'],
  coast: ['Coast', 'A bay, cliffs and open sea'],
  hills: ['Hills', 'Terraces and viaducts'],
  islands: ['Islands', 'Towns on rocks at sea'],
  canyon: ['Canyon', 'Red mesas and arches'],
  alps: ['Alps', 'A lake under snowy peaks'],
};

export function LandPicker({ value, onChange }: { value: Land; onChange: (land: Land) => void }): JSX.Element {
  return (
    <fieldset class="lands" aria-label="Land">
      {LANDS.map((land) => (
        <button key={land} type="button" aria-pressed={land === value} onClick={() => onChange(land)}>
          <LandPicture land={land} />
          <strong>{WORDS[land][0]}</strong> <small>{WORDS[land][1]}</small>
        </button>
      ))}
    </fieldset>
  );
}
