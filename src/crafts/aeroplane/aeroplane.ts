// What every aeroplane has in common. Each has a folder of its own beside this one.
import { Aeroplane } from '../../flight/aeroplane/aeroplane';
import type { Airframe } from '../../flight/aeroplane/airframe';
import type { Craft, LandingLight } from '../craft';
import { bankAlong, pathAiming } from './autopilot';
import { WINGED } from './scheme';

interface AeroplaneData extends Pick<Craft, 'name' | 'label' | 'model' | 'engine' | 'handling' | 'skimMedals'> {
  readonly airframe: Airframe;
}

/** In the cowling, under the propeller. It points low enough to stay on the runway with the nose up in the flare. */
const LANDING_LIGHT: LandingLight = { at: [0, -0.35, -2.15], dip: 0.1, spread: 0.55 };

export function aeroplane({ airframe, ...own }: AeroplaneData): Craft {
  return {
    ...own,
    scheme: WINGED,
    landingLight: LANDING_LIGHT,
    titleView: 'showcase',
    landsOn: 'runway',
    touring: { handling: own.handling, speed: Infinity },
    aiming: pathAiming(airframe),
    createPhysics: (solids) => new Aeroplane(airframe, solids),
    autopilot: (motion, guidance) => bankAlong(airframe, motion, guidance),
  };
}
