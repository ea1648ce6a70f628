// Which profile a controller gets. None has been checked on hardware.
import type { Bindings } from '../../core/actions';
import { STICK_SCHEME } from '../../crafts/catalogue';
import type { Scheme } from '../../crafts/scheme';
import type { Evidence } from './evidence';
import { GLYPHS, gamepadProfile, LINUX_XBOX, STANDARD } from './gamepad-profile';
import { identify } from './identity';
import { type Cross, crossOnAxes, crossOnButtons, crossOnHat, menuCross, onAxis, type Profile } from './profile';
import { button, lever, parseSource } from './sources';

type Shape = Pick<Gamepad, 'id' | 'mapping' | 'axes' | 'buttons'>;

const VENDORS = { microsoft: '045e', sony: '054c', nintendo: '057e' } as const;
/** How many buttons the Logitech Extreme 3D Pro and the Thrustmaster T.16000M have. */
const TWIST_STICKS: Partial<Record<string, number>> = { '046d:c215': 12, '044f:b10a': 16 };
/** Any radio that runs EdgeTX or OpenTX. */
const RADIO = '1209:4f54';

/** A stick's first buttons are the ones under the fingers. The scheme has the rest. */
const STICK_BUTTONS = { pause: 1, view: 5 };
const FIRST_MENU_BUTTONS: Bindings = { confirm: [button(0)], back: [button(1)] };

function buttonsOf(type: Profile['type'], { stickButtons }: Scheme): Bindings {
  if (type === 'radio') return {};
  const numbers = type === 'stick' ? { ...STICK_BUTTONS, ...stickButtons } : { pause: STICK_BUTTONS.pause };
  return Object.fromEntries(Object.entries(numbers).map(([action, number]) => [action, [button(number)]]));
}

function fixed(type: Profile['type'], bindings: Bindings, menu: Bindings): Profile {
  return {
    type,
    bindings: (scheme) => ({ ...buttonsOf(type, scheme), ...bindings }),
    menu,
    sticks: [],
    deadZone: 0.06,
    names: {},
  };
}

function twistStick(twist: number, throttle: number, cross: Cross): Profile {
  const bindings = {
    ...onAxis('roll', 0),
    ...onAxis('pitch', 1),
    ...onAxis('yaw', twist),
    forward: [lever(throttle, -1)],
    lookUp: [cross.up],
    lookDown: [cross.down],
    lookLeft: [cross.left],
    lookRight: [cross.right],
  };
  return fixed('stick', bindings, { ...FIRST_MENU_BUTTONS, ...menuCross(cross) });
}

/** On macOS, Firefox and Safari leave out the throttle, and so match none of these. */
function twistStickFor({ axes, buttons }: Shape, ownButtons: number): Profile | undefined {
  // Chromium on Windows and macOS numbers axes by their meaning, and leaves gaps.
  if (axes.length === 10 && buttons.length >= ownButtons) return twistStick(5, 6, crossOnHat(9));
  // Linux packs them, with the hat as two more.
  if (axes.length === 6 && buttons.length === ownButtons) return twistStick(2, 3, crossOnAxes(4, 5));
  // Firefox on Windows packs them, with the hat as four more buttons.
  if (axes.length === 4 && buttons.length === ownButtons + 4) return twistStick(2, 3, crossOnButtons(ownButtons));
  return undefined;
}

/** A radio's buttons are switches that may rest on, so none is bound. Firefox calls it standard, and moves two channels. */
function radioFor({ mapping, axes, buttons }: Shape): Profile | undefined {
  const [throttle, yaw, buttonCount] = mapping === 'standard' ? [4, 2, 28] : [2, 3, 24];
  if (axes.length !== 8 || buttons.length !== buttonCount) return undefined;
  return fixed(
    'radio',
    { ...onAxis('roll', 0), ...onAxis('pitch', 1, -1), ...onAxis('yaw', yaw), forward: [lever(throttle, 1)] },
    {},
  );
}

/** The vendor and product are matched first, because `mapping` cannot be trusted. */
function expectedProfile(pad: Shape): Profile | undefined {
  const { model = '', name } = identify(pad.id);
  const vendor = model.slice(0, 4);
  const stickButtons = TWIST_STICKS[model];
  if (stickButtons) return twistStickFor(pad, stickButtons);
  if (model === RADIO) return radioFor(pad);
  if (pad.mapping === 'standard') {
    const isSony = vendor === VENDORS.sony || /dualsense|dualshock/i.test(name);
    const isNintendo = vendor === VENDORS.nintendo || /pro controller|joy-con/i.test(name);
    if (isSony) return gamepadProfile(STANDARD, GLYPHS.playStation);
    return gamepadProfile(STANDARD, isNintendo ? GLYPHS.switch : GLYPHS.xbox);
  }
  // Over Bluetooth the same pads have more buttons, and their axes in another order.
  const isXbox = vendor === VENDORS.microsoft && /x-?box/i.test(name);
  return isXbox && pad.axes.length === 8 && pad.buttons.length === 11
    ? gamepadProfile(LINUX_XBOX, GLYPHS.xbox)
    : undefined;
}

/** No stick or lever of the profile is really a hat, and each stick has been seen to centre. */
function fits(profile: Profile, { hats, centred }: Evidence): boolean {
  return Object.values(profile.bindings(STICK_SCHEME, 'auto'))
    .flat()
    .every((source) => {
      const { kind, index = -1 } = parseSource(source) ?? {};
      return (kind !== 'A' || centred.has(index)) && !((kind === 'A' || kind === 'L') && hats.has(index));
    });
}

function unknownProfile({ id, buttons }: Shape, { hats: [hat] }: Evidence): Profile {
  if (identify(id).model === RADIO) return fixed('radio', {}, {});
  const cross = hat === undefined ? {} : menuCross(crossOnHat(hat));
  return fixed('unknown', {}, { ...(buttons.length > 0 && FIRST_MENU_BUTTONS), ...cross });
}

/** A controller of any other shape than its profile expects has no flight controls until the wizard gives it some. */
export function profileFor(pad: Shape, evidence: Evidence): Profile {
  const expected = expectedProfile(pad);
  // The browser vouches for the layout of a standard pad.
  const isStandard = expected?.type === 'pad' && pad.mapping === 'standard';
  return expected && (isStandard || fits(expected, evidence)) ? expected : unknownProfile(pad, evidence);
}
