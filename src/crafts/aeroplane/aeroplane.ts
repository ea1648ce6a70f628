// What every aeroplane has in common. Each has a folder of its own beside this one.
import { Aeroplane } from '../../flight/aeroplane/aeroplane';
import type { Airframe } from '../../flight/aeroplane/airframe';
import type { Craft } from '../craft';
import { bankAlong, pathAiming } from './autopilot';
import { WINGED } from './scheme';

interface AeroplaneData extends Pick<Craft, 'name' | 'label' | 'model' | 'engine' | 'handling' | 'skimMedals'> {
  readonly airframe: Airframe;
}

export function aeroplane({ airframe, ...own }: AeroplaneData): Craft {
  return {
    ...own,
    scheme: WINGED,
    titleView: 'showcase',
    landsOn: 'runway',
    touring: { handling: own.handling, speed: Infinity },
    aiming: pathAiming(airframe),
    createPhysics: (solids) => new Aeroplane(airframe, solids),
    autopilot: (motion, guidance) => bankAlong(airframe, motion, guidance),
  };
}
