// Which profile a controller gets. None has been checked on hardware.
import type { Bindings } from '../actions';
import type { Scheme } from '../device';
import { GLYPHS, gamepadProfile, LINUX_XBOX, STANDARD } from './gamepad-profile';
import { identify } from './identity';
import { type Cross, crossOnAxes, menuCross, onAxis, type Profile } from './profile';
import { button, hat, lever } from './sources';

const VENDORS = { microsoft: '045e', sony: '054c', nintendo: '057e' } as const;
/** The Logitech Extreme 3D Pro and the Thrustmaster T.16000M. */
const TWIST_STICKS = ['046d:c215', '044f:b10a'];
/** Any radio that runs EdgeTX or OpenTX. */
const RADIO = '1209:4f54';

/** A stick's first buttons are the ones under the fingers. */
const STICK_BUTTONS: Record<Scheme, Bindings> = {
  flyer: {
    boost: [button(0)],
    pause: [button(1)],
    sink: [button(2)],
    reverse: [button(3)],
    rise: [button(4)],
    view: [button(5)],
  },
  aeroplane: {
    brake: [button(0)],
    pause: [button(1)],
    flapsDown: [button(2)],
    flapsUp: [button(4)],
    view: [button(5)],
    trimDown: [button(6)],
    trimUp: [button(7)],
  },
};
const FIRST_MENU_BUTTONS: Bindings = { confirm: [button(0)], back: [button(1)] };

function fixed(type: Profile['type'], bindings: Bindings, menu: Bindings): Profile {
  const buttons = (scheme: Scheme): Bindings =>
    type === 'stick' ? STICK_BUTTONS[scheme] : type === 'unknown' ? { pause: [button(1)] } : {};
  return {
    type,
    bindings: (scheme) => ({ ...buttons(scheme), ...bindings }),
    menu,
    sticks: [],
    deadZone: 0.06,
    names: {},
  };
}

/** Chromium on Windows numbers axes by their meaning and leaves gaps; elsewhere they are packed. */
function twistStick(axisCount: number): Profile {
  const [twist, throttle] = axisCount >= 10 ? [5, 6] : [2, 3];
  const onOneAxis: Cross = { up: hat(9, 'up'), down: hat(9, 'down'), left: hat(9, 'left'), right: hat(9, 'right') };
  const cross = axisCount >= 10 ? onOneAxis : axisCount >= 6 ? crossOnAxes(4, 5) : STANDARD.cross;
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

/** A radio's buttons are switches that may rest on, so none is bound. Firefox calls it standard, and moves two channels. */
function radio(isRemapped: boolean): Profile {
  const [throttle, yaw] = isRemapped ? [4, 2] : [2, 3];
  return fixed(
    'radio',
    { ...onAxis('roll', 0), ...onAxis('pitch', 1, -1), ...onAxis('yaw', yaw), forward: [lever(throttle, 1)] },
    {},
  );
}

/** The vendor and product are matched first, because `mapping` cannot be trusted. */
export function profileFor({ id, mapping, axes }: Pick<Gamepad, 'id' | 'mapping' | 'axes'>): Profile {
  const { model = '', name } = identify(id);
  const vendor = model.slice(0, 4);
  if (TWIST_STICKS.includes(model)) return twistStick(axes.length);
  if (model === RADIO) return radio(mapping === 'standard');
  if (mapping === 'standard') {
    const isSony = vendor === VENDORS.sony || /dualsense|dualshock/i.test(name);
    const isNintendo = vendor === VENDORS.nintendo || /pro controller|joy-con/i.test(name);
    return gamepadProfile(STANDARD, isSony ? GLYPHS.playStation : isNintendo ? GLYPHS.switch : GLYPHS.xbox);
  }
  if (vendor === VENDORS.microsoft && /x-?box/i.test(name) && axes.length === 8)
    return gamepadProfile(LINUX_XBOX, GLYPHS.xbox);
  return fixed('unknown', {}, FIRST_MENU_BUTTONS);
}
