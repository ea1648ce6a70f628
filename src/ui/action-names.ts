import type { AxisName, FlightAction } from '../input/actions';
import type { Scheme } from '../input/device';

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
  help: 'Help',
  mute: 'Sound on or off',
  map: 'Map',
  photo: 'Photo mode',
  inspector: 'Camera inspector',
};

/** Every action of a scheme, in the order that the settings list them. */
export const ACTION_NAMES: Record<Scheme, Partial<Record<FlightAction, string>>> = {
  flyer: {
    forward: 'Thrust',
    reverse: 'Reverse',
    pitchUp: 'Nose up',
    pitchDown: 'Nose down',
    yawLeft: 'Turn left',
    yawRight: 'Turn right',
    rollLeft: 'Roll left',
    rollRight: 'Roll right',
    slideLeft: 'Slide left',
    slideRight: 'Slide right',
    rise: 'Rise',
    sink: 'Sink',
    boost: 'Boost',
    cruise: 'Cruise: keep thrust on',
    ...LOOKING,
    ...COMMANDS,
  },
  aeroplane: {
    forward: 'Throttle up',
    reverse: 'Throttle down',
    pitchUp: 'Nose up',
    pitchDown: 'Nose down',
    rollLeft: 'Bank left',
    rollRight: 'Bank right',
    yawLeft: 'Rudder left',
    yawRight: 'Rudder right',
    flapsDown: 'Flaps down',
    flapsUp: 'Flaps up',
    trimDown: 'Trim nose down',
    trimUp: 'Trim nose up',
    brake: 'Brakes',
    ...LOOKING,
    ...COMMANDS,
  },
};

export const AXIS_LABELS: Record<Scheme, Partial<Record<AxisName, string>>> = {
  flyer: {
    pitch: 'Pitch',
    yaw: 'Turn',
    roll: 'Roll',
    thrust: 'Thrust',
    slide: 'Slide',
    lift: 'Rise',
    lookX: 'Look ↔',
    lookY: 'Look ↕',
  },
  aeroplane: {
    pitch: 'Pitch',
    roll: 'Roll',
    yaw: 'Rudder',
    thrust: 'Throttle',
    trim: 'Trim',
    lookX: 'Look ↔',
    lookY: 'Look ↕',
  },
};
