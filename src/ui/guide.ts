// The controls in words, for the device in the player's hands, as they are bound now.
import { AXES, type AxisName, type FlightAction } from '../input/actions';
import { type Context, type Device, type Scheme, TURNS_BY } from '../input/device';
import { ACTION_NAMES } from './action-names';
import type { Shell } from './shell';

export interface GuideRow {
  readonly what: string;
  readonly how: readonly string[];
}

export interface Guide {
  /** Enough for a first flight. */
  readonly basics: readonly GuideRow[];
  readonly all: readonly GuideRow[];
  /** For lessons and prompts. */
  readonly keys: Record<
    'pitch' | 'turn' | 'forward' | 'reverse' | 'boost' | 'drift' | 'sink' | 'brake' | 'pause',
    string[]
  >;
}

type Rows = Omit<Guide, 'keys'>;

const row = (what: string, ...how: string[]): GuideRow => ({ what, how });
const isBound = ({ how }: GuideRow): boolean => how.length > 0;

/** The thumbs have no names to bind, so they are described. */
function touchGuide(touch: Device, { scheme, settings }: Context): Guide {
  const ways = (axis: AxisName, ...arrows: string[]): string[] =>
    touch.shaping(axis, settings).invert ? arrows.toReversed() : arrows;
  const thumb = (side: string, arrows: string[]): string => `${side} thumb ${arrows.join(' ')}`;
  const [forward, reverse] = ways('thrust', '↑', '↓');
  const [rise, sink] = ways('lift', 'Rise', 'Sink');
  const thrust = thumb('Left', [forward, reverse]);
  const sideways = thumb('Left', ways(scheme === 'flyer' ? 'slide' : 'yaw', '←', '→'));
  const pitch = thumb('Right', ways('pitch', '↑', '↓'));
  const turn = thumb('Right', ways(TURNS_BY[scheme], '←', '→'));
  const boost = 'Left thumb, past the ring';
  const rows: Record<Scheme, Rows> = {
    flyer: {
      basics: [row('Thrust', 'Left thumb'), row('Steer', 'Right thumb')],
      all: [
        row('Thrust, reverse', thrust),
        row('Boost', boost),
        row('Slide', sideways),
        row('Rise, sink', 'Buttons'),
        row('Nose up, down', pitch),
        row('Turn', turn),
      ],
    },
    aeroplane: {
      basics: [row('Throttle', 'Left thumb'), row('Steer', 'Right thumb')],
      all: [
        row('Throttle up, down', thrust),
        row('Rudder', sideways),
        row('Nose up, down', pitch),
        row('Bank', turn),
        row('Flaps, trim, brakes', 'Buttons'),
      ],
    },
  };
  return {
    ...rows[scheme],
    keys: {
      pitch: [pitch],
      turn: [turn],
      forward: [thumb('Left', [forward])],
      reverse: [thumb('Left', [reverse])],
      boost: [boost],
      drift: [sideways, rise, sink],
      sink: [sink],
      brake: ['Brake'],
      pause: [],
    },
  };
}

/** "Left stick ↓" and "Left stick ↑" become "Left stick ↓ ↑", and the two sides of an axis one name. */
function condensed(names: readonly string[]): string[] {
  const ways = new Map<string, string>();
  for (const name of names) {
    const [, part = name, way = ''] = /^(.+)( [←→↑↓])$/.exec(name) ?? /^((?:Axis|Lever) \d+|Hat) /.exec(name) ?? [];
    ways.set(part, (ways.get(part) ?? '') + way);
  }
  return [...ways].map(([part, arrows]) => (arrows.length > 4 ? part : part + arrows));
}

/** Names what is bound to some actions: up to `most` sources of each. */
function namer(device: Device, context: Context, most = Infinity): (...actions: FlightAction[]) => string[] {
  const bindings = device.effectiveBindings(context);
  return (...actions) =>
    condensed(
      actions.flatMap((action) => bindings[action]?.slice(0, most) ?? []).map((source) => device.nameOf(source)),
    );
}

export function guideFor({ input, context }: Shell): Guide {
  const { device } = input;
  const { settings, scheme } = context;
  if (device === input.touch) return touchGuide(device, context);
  const sideways = scheme === 'flyer' ? settings.mouseSideways : 'roll';
  const names = namer(device, context);
  const hasMouse = device === input.desk && settings.mouse !== 'off';
  const axis = (name: AxisName, isNegativeFirst = false): string[] => [
    ...(hasMouse && (name === 'pitch' || name === sideways) ? ['Mouse'] : []),
    ...names(...(isNegativeFirst ? AXES[name].toReversed() : AXES[name])),
  ];
  const single = (action: FlightAction): GuideRow => row(ACTION_NAMES[scheme][action] ?? action, ...names(action));
  const first = ({ what, how }: GuideRow): GuideRow => row(what, ...how.slice(0, 1));

  const steer = row('Steer', ...(hasMouse ? ['Mouse'] : names(...AXES[TURNS_BY[scheme]].toReversed(), ...AXES.pitch)));
  const own: Record<Scheme, Rows> = {
    flyer: {
      basics: [first(single('forward')), steer, first(single('boost'))],
      all: [
        row('Thrust, reverse', ...axis('thrust')),
        row('Nose up, down', ...axis('pitch')),
        row('Turn', ...axis('yaw', true)),
        row('Roll', ...(settings.assist === 'locked' ? [] : axis('roll', true))),
        row('Slide', ...axis('slide', true)),
        row('Rise, sink', ...axis('lift')),
        single('boost'),
        single('cruise'),
      ],
    },
    aeroplane: {
      basics: [row('Throttle', ...axis('thrust')), steer, single('brake'), row('View', ...names('view'))],
      all: [
        row('Throttle up, down', ...axis('thrust')),
        row('Nose up, down', ...axis('pitch')),
        row('Bank', ...axis('roll', true)),
        row('Rudder', ...axis('yaw', true)),
        row('Flaps down, up', ...names('flapsDown', 'flapsUp')),
        row('Trim down, up', ...axis('trim', true)),
        single('brake'),
      ],
    },
  };
  const always = [
    single('view'),
    single('freeLook'),
    row('Look', ...names('lookLeft', 'lookUp', 'lookDown', 'lookRight')),
    ...(settings.mouse === 'captured' ? [single('recentre')] : []),
    ...(['map', 'photo', 'inspector', 'pause', 'restart', 'mute', 'help'] as const).map(single),
  ];
  const { basics, all } = own[scheme];
  const setUpKey = device.menuKey('setUp');
  return {
    basics: [
      row('Set up', ...(setUpKey ? [setUpKey] : [])),
      ...basics,
      single(device === input.desk ? 'help' : 'pause'),
    ].filter(isBound),
    all: [...all, ...always].filter(isBound),
    keys: {
      pitch: axis('pitch'),
      turn: axis(TURNS_BY[scheme], true),
      forward: names('forward'),
      reverse: names('reverse'),
      boost: names('boost'),
      drift: names('rise', 'sink', 'slideLeft', 'slideRight'),
      sink: names('sink'),
      brake: names('brake'),
      pause: names('pause'),
    },
  };
}

/** The same for the map and photo mode, where the flyer's controls move the view and the mouse drags it. */
export function framingKeys({ input, context }: Shell): { map: GuideRow[]; photo: GuideRow[]; leave?: string } {
  const { device } = input;
  const names = namer(device, context, 1);
  if (device === input.touch) {
    return {
      map: [row('Pan', 'Drag'), row('Zoom', 'Pinch'), row('Waypoint', 'Tap')],
      photo: [row('Look', 'Drag'), row('Move', 'Two fingers'), row('Dolly', 'Pinch'), row('Orbit', 'Tap')],
    };
  }
  const mouse = (name: string): string[] => (device === input.desk ? [name] : []);
  const steer = device === input.desk ? ['Drag', 'Arrows'] : names('yawLeft', 'yawRight', ...AXES.pitch);
  const zoom = [...mouse('Wheel'), ...names(...AXES.thrust)];
  const photo = [
    row('Tilt, pan', ...steer),
    row('Cant', ...names('rollLeft', 'rollRight')),
    row('Dolly', ...zoom),
    row('Truck, pedestal', ...mouse('Right drag'), ...names('slideLeft', 'slideRight', ...AXES.lift)),
    row('Faster', ...names('boost')),
    row('Orbit', ...mouse('Click')),
    row('Projection', ...names('view')),
    row('Options', device === input.desk ? 'Tab' : 'D-pad'),
  ];
  const map = [row('Pan', ...steer), row('Zoom', ...zoom), row('Waypoint', ...mouse('Click'))];
  return { map: map.filter(isBound), photo: photo.filter(isBound), leave: names('pause')[0] };
}
