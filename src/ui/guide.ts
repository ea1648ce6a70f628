// The controls in words, for the device in the player's hands, as they are bound now.
import { actionNames } from '../app/controls/action-names';
import type { Frame } from '../app/frame';
import type { ControlName } from '../challenges/status';
import { type Action, AXES, type AxisName, type FlightAction } from '../core/actions';
import type { GuideLine, Scheme } from '../crafts/scheme';
import type { Context, Device } from '../input/device';
import { HELD } from '../input/input';
import { mouseAxes } from '../input/keyboard/bindings';
import { SHUTTER, type ThumbName } from '../input/touch-screen';

export interface GuideRow {
  readonly what: string;
  readonly how: readonly string[];
}

export interface Guide {
  /** Enough for a first flight. */
  readonly basics: readonly GuideRow[];
  readonly all: readonly GuideRow[];
  /** For lessons and prompts. */
  readonly keys: Record<ControlName, string[]>;
}

export type Hands = Pick<Frame, 'input' | 'context'> & Partial<Pick<Frame, 'attempt'>>;
type Control = GuideLine[1];

/** These read from left to right, or from down to up, which is their negative half first. */
const NEGATIVE_FIRST: readonly AxisName[] = ['yaw', 'roll', 'slide', 'trim'];

export const row = (what: string, ...how: string[]): GuideRow => ({ what, how });
export const isBound = ({ how }: GuideRow): boolean => how.length > 0;
const isAxis = (control: Control): control is AxisName => control in AXES;
const halves = (name: AxisName): readonly FlightAction[] =>
  NEGATIVE_FIRST.includes(name) ? AXES[name].toReversed() : AXES[name];

/** Crafts share their controls and modes their commands, but only some have smoke, flaps or gates to go back to. */
function hasUse(control: string, { attempt }: Hands): boolean {
  if (!attempt) return true;
  if (control === 'smoke') return attempt.player.craft.model.smoke !== undefined;
  if (control.startsWith('flaps')) return attempt.player.instruments?.flaps !== undefined;
  return control !== 'practise' || attempt.referee.backTo !== undefined;
}

/** The assist trims and rolls by itself, which spares a small screen their buttons. */
export function hasTouchButton(action: string, hands: Hands): boolean {
  return /^(trim|roll)/.test(action) ? hands.context.settings.assist === 'off' : hasUse(action, hands);
}

export function thumbLabels({ rotors, axes }: Scheme): Record<ThumbName, string> {
  return rotors ? { thrust: 'Climb, turn', steering: 'Tilt' } : { thrust: axes.thrust ?? 'Thrust', steering: 'Steer' };
}

function rowsOf(lines: readonly GuideLine[], hands: Hands, describe: (control: Control) => string[]): GuideRow[] {
  return lines
    .filter(([, control]) => hasUse(control, hands))
    .map(([what, ...controls]) => {
      const isShutter = controls[0] === 'boost' && hands.context.hasShutter;
      return row(isShutter ? 'Take the picture' : what, ...condensed(controls.flatMap(describe)));
    });
}

/** The thumbs have no names to bind, so they are described. */
function touchGuide(touch: Device, hands: Hands): Guide {
  const { scheme, settings, hasShutter } = hands.context;
  const ways = (axis: AxisName, ...arrows: string[]): string[] =>
    touch.shapingIn({ scheme, settings }, axis).invert ? arrows.toReversed() : arrows;
  const thumb = (side: string, arrows: string[]): string => `${side} thumb ${arrows.join(' ')}`;
  const [forward, reverse] = ways('thrust', '↑', '↓');
  const [noseUp, noseDown] = scheme.rotors ? ways('pitch', '↓', '↑') : ways('pitch', '↑', '↓');
  const [rise, sink] = ways('lift', 'Rise', 'Sink');
  const sideways = thumb('Left', ways(scheme.touch.sideways, '←', '→'));
  const pitch = thumb('Right', [noseUp, noseDown]);
  const turn = thumb('Right', ways(scheme.turnsBy, '←', '→'));
  const boost = hasShutter ? SHUTTER.label : 'Left thumb far ↑';
  const thumbs: Partial<Record<Control, string>> = {
    thrust: thumb('Left', [forward, reverse]),
    [scheme.touch.sideways]: sideways,
    [scheme.turnsBy]: turn,
    pitch,
    pitchDown: thumb('Right', ways('pitch', '↑', '↓')),
    boost,
  };
  const buttons = { ...scheme.touch.buttons.thrust, ...scheme.touch.buttons.steering };
  const describe = (control: Control): string[] => {
    if (control === 'steer') return [];
    const actions = isAxis(control) ? halves(control) : [control];
    if (!(actions[0] in buttons)) return [thumbs[control] ?? []].flat();
    return actions.filter((action) => hasTouchButton(action, hands)).flatMap((action) => buttons[action] ?? []);
  };
  const labels = thumbLabels(scheme);
  return {
    basics: [row(labels.thrust, 'Left thumb'), row(labels.steering, 'Right thumb')],
    all: rowsOf(scheme.guide.all, hands, describe).filter(isBound),
    keys: {
      ...{ pitch: [pitch], turn: [turn], boost: [boost], sink: [sink], brake: ['Brake'], pause: [] },
      forward: [thumb('Left', [forward])],
      reverse: [thumb('Left', [reverse])],
      drift: [sideways, rise, sink],
      noseUp: [thumb('Right', [noseUp])],
      noseDown: [thumb('Right', [noseDown])],
      sideways: [buttons.rollLeft ? 'Roll ← →' : turn],
      yaw: [sideways],
      rudderRight: [thumb('Left', ways('yaw', '←', '→').slice(1))],
      flapsUp: [buttons.flapsUp ?? []].flat(),
      flapsDown: [buttons.flapsDown ?? []].flat(),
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
export function namer(device: Device, context: Context, most = Infinity): (...actions: FlightAction[]) => string[] {
  const bindings = device.effectiveBindings(context);
  return (...actions) => {
    const sources = actions.map((action) => bindings[action]?.slice(0, most) ?? []);
    // Keys that lie together are named together: "A D ← →", and not "A ← D →".
    const inSets = [...sources.flatMap((each) => each.slice(0, 1)), ...sources.flatMap((each) => each.slice(1))];
    return condensed(inSets.map((source) => device.nameOf(source)));
  };
}

/** The key that does the same as a menu's button, and does so in flight too. A pad's Back would read as the way out. */
export function shortcutFor(action: Action, { input }: Hands): string | undefined {
  const key = input.device === input.keyboard ? input.keyboard.menuKey(action) : undefined;
  return key && HELD.includes(action) ? `Hold ${key}` : key;
}

export function guideFor(hands: Hands): Guide {
  const { input, context } = hands;
  const { device } = input;
  const { settings, scheme } = context;
  if (device === input.touch) return touchGuide(device, hands);
  const names = namer(device, context);
  const hasMouse = device === input.keyboard && settings.mouse !== 'off';
  const byMouse: AxisName[] = hasMouse ? mouseAxes(context) : [];
  const first = namer(device, context, 1);
  const axis = (name: AxisName, by = names): string[] => [
    ...(byMouse.includes(name) ? ['Mouse'] : []),
    ...by(...halves(name)),
  ];
  const describe = (control: Control): string[] => {
    if (control === 'steer') return hasMouse ? ['Mouse'] : names(...halves(scheme.turnsBy), ...AXES.pitch);
    // The level assist holds the wings of a craft that does not turn by banking.
    if (control === 'roll' && scheme.turnsBy !== 'roll' && settings.assist === 'locked') return [];
    return isAxis(control) ? axis(control) : names(control);
  };
  const briefly = (control: Control): string[] => {
    if (control === 'steer') return describe(control);
    return isAxis(control) && describe(control).length > 0 ? axis(control, first) : describe(control).slice(0, 1);
  };
  const single = (action: FlightAction): GuideRow => row(actionNames(scheme)[action] ?? action, ...names(action));

  const always = (): GuideRow[] => [
    single('view'),
    single('freeLook'),
    row('Look', ...names('lookLeft', 'lookUp', 'lookDown', 'lookRight')),
    ...(settings.mouse === 'captured' ? [single('recentre')] : []),
    ...(['map', 'photo', 'inspector', 'pause', 'restart', 'practise', 'mute', 'help'] as const)
      .filter((action) => hasUse(action, hands))
      .map(single),
  ];
  const mouse = (name: AxisName, way: string): string[] => (byMouse.includes(name) ? [`Mouse ${way}`] : []);
  const isInverted = device.shaping('pitch', settings).invert;
  const setUpKey = device.menuKey('setUp');
  // Each part is worked out only if it is read.
  return {
    get basics(): GuideRow[] {
      return [
        row('Set up', ...(setUpKey ? [setUpKey] : [])),
        ...rowsOf(scheme.guide.basics, hands, briefly),
        single('pause'),
        ...(device === input.keyboard ? [single('help')] : []),
      ].filter(isBound);
    },
    get all(): GuideRow[] {
      return [...rowsOf(scheme.guide.all, hands, describe), ...always()].filter(isBound);
    },
    get keys(): Guide['keys'] {
      return {
        pitch: axis('pitch'),
        turn: axis(scheme.turnsBy),
        yaw: [...mouse('yaw', '← →'), first(...halves('yaw')).join(' ')].filter(Boolean),
        forward: names('forward'),
        // A throttle lever is bound one way, and works both.
        reverse: [...names('reverse'), ...names('forward').filter((name) => name.startsWith('Lever'))],
        boost: names('boost'),
        drift: names('rise', 'sink', 'slideLeft', 'slideRight'),
        sink: names('sink'),
        brake: names('brake'),
        pause: names('pause'),
        noseUp: [...mouse('pitch', isInverted ? '↓' : '↑'), ...first('pitchUp')],
        noseDown: [...mouse('pitch', isInverted ? '↑' : '↓'), ...first('pitchDown')],
        sideways: [...mouse('roll', '← →'), first(...halves('roll')).join(' ')].filter(Boolean),
        rudderRight: names('yawRight'),
        flapsDown: names('flapsDown'),
        flapsUp: names('flapsUp'),
      };
    },
  };
}
