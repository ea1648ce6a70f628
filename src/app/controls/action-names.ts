import type { AxisName, FlightAction } from '../../core/actions';
import type { Labels, Scheme } from '../../crafts/scheme';

const LOOKING = {
  freeLook: 'Free look (hold)',
  lookUp: 'Look up',
  lookDown: 'Look down',
  lookLeft: 'Look left',
  lookRight: 'Look right',
  recentre: 'Recentre a captured mouse',
};

const COMMANDS = {
  view: 'Change view',
  pause: 'Pause',
  restart: 'Restart (hold)',
  practise: 'Practise from the last gate (hold)',
  help: 'Help',
  mute: 'Sound on or off',
  map: 'Map',
  photo: 'Photo mode',
  inspector: 'Camera inspector',
};

/** Every action of a scheme, in the order that the settings list them. */
export function actionNames({ actions }: Scheme): Labels<FlightAction> {
  return { ...actions, ...LOOKING, ...COMMANDS };
}

export function axisNames({ axes }: Scheme): Labels<AxisName> {
  return { ...axes, lookX: 'Look ↔', lookY: 'Look ↕' };
}
