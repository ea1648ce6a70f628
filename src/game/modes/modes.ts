import { Approach } from './approach';
import { FreeFlight } from './free';
import type { Mode, ModeName, Setup } from './mode';
import { PadRound } from './pads';
import { Race } from './race';
import { School } from './school';
import { Skim } from './skim';
import { Tour } from './tour';

export const MODES: Record<ModeName, (setup: Setup) => Mode> = {
  free: (setup) => new FreeFlight(setup),
  race: (setup) => new Race(setup),
  skim: (setup) => new Skim(setup),
  landing: (setup) => (setup.craft.hovers ? new PadRound(setup) : new Approach(setup)),
  school: (setup) => new School(setup),
  tour: (setup) => new Tour(setup),
};

export function hasCourses(mode: ModeName): boolean {
  return mode === 'race' || mode === 'landing';
}
