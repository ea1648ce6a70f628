// What every aeroplane has in common. Each has a folder of its own beside this one.
import { Aeroplane } from '../../flight/aeroplane/aeroplane';
import type { Airframe } from '../../flight/aeroplane/airframe';
import type { Craft, Engine } from '../craft';
import { bankAlong } from './autopilot';
import { WINGED } from './scheme';

interface AeroplaneData extends Pick<Craft, 'name' | 'label' | 'model' | 'handling' | 'skimMedals'> {
  readonly airframe: Airframe;
  readonly engine: Pick<Engine, 'file' | 'response'>;
}

/** A propeller is driven by the air as well as by the engine. */
const PROPELLER = {
  volume: { idle: 0.14, byPower: 0.2 },
  rate: { idle: 0.42, byPower: 0.56, curve: 0.5, bySpeed: 0.22 },
} as const;

export function aeroplane({ airframe, engine, ...own }: AeroplaneData): Craft {
  return {
    ...own,
    scheme: WINGED,
    engine: { ...engine, ...PROPELLER },
    titleView: 'showcase',
    landsOn: 'runway',
    touring: { handling: own.handling, speed: Infinity },
    createPhysics: (solids) => new Aeroplane(airframe, solids),
    autopilot: (motion, guidance) => bankAlong(airframe, motion, guidance),
  };
}
