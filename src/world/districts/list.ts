import type { Surface, Zone } from '../chunk';
import type { Plot } from '../plot';
import { downtown } from './downtown';
import { harbour } from './harbour';
import { midrise } from './midrise';
import { oldTown } from './old-town';
import { park } from './park';

interface DistrictPlan {
  readonly build: (block: Plot, zone: Zone) => void;
  readonly surface: Surface;
  /** How deep its streets lie, given the zone's height. */
  readonly canyon: (height: number) => number;
  /** How far its buildings keep from the water. */
  readonly bank: number;
}

export const DISTRICTS: Record<Zone['district'], DistrictPlan> = {
  downtown: { build: downtown, surface: 'paving', canyon: (height) => height * 0.6, bank: 22 },
  midrise: { build: midrise, surface: 'paving', canyon: (height) => height * 0.8, bank: 22 },
  oldTown: { build: oldTown, surface: 'cobbles', canyon: () => 14, bank: 14 },
  harbour: { build: harbour, surface: 'yard', canyon: () => 9, bank: 30 },
  park: { build: park, surface: 'grass', canyon: () => 7, bank: 8 },
};
