// What real controllers are reported to look like to a page. None of it was checked on hardware.
// Each control is [axis, the value that means right, pulled back or full].

const zeros = (count) => Array(count).fill(0);
const STANDARD = {
  mapping: 'standard',
  buttons: 17,
  rest: zeros(4),
  yaw: [0, 1],
  pitch: [1, 1],
  slide: [2, 1],
  lift: [3, -1],
};
const STICK = { mapping: '', roll: [0, 1], pitch: [1, 1] };
const ON_WINDOWS = { ...STICK, rest: [...zeros(6), 1, 0, 0, 1.2857], yaw: [5, 1], thrust: [6, -1] };
const PACKED = { ...STICK, yaw: [2, 1], thrust: [3, -1] };
/** EdgeTX's own default: pushing the stick forward raises its channel. */
const RADIO = { roll: [0, 1], pitch: [1, -1] };

export const CONTROLLERS = {
  'Xbox pad, Chrome': { ...STANDARD, id: 'Xbox 360 Controller (XInput STANDARD GAMEPAD)', confirm: 'A' },
  'DualShock 4, Chrome': {
    ...STANDARD,
    buttons: 18,
    id: 'Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 05c4)',
    confirm: '✕',
  },
  'DualSense, Chrome': {
    ...STANDARD,
    buttons: 18,
    id: 'DualSense Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)',
    confirm: '✕',
  },
  'Switch Pro, Chrome': {
    ...STANDARD,
    buttons: 18,
    id: 'Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)',
    confirm: 'B',
  },
  'Extreme 3D Pro, Chrome on Windows': {
    ...ON_WINDOWS,
    buttons: 12,
    id: 'Extreme 3D pro (Vendor: 046d Product: c215)',
  },
  'Extreme 3D Pro, Firefox on Windows': {
    ...PACKED,
    buttons: 16,
    rest: [0, 0, 0, 1],
    id: '046d-c215-Logitech Extreme 3D',
  },
  'Extreme 3D Pro, Chrome on Linux': {
    ...PACKED,
    buttons: 12,
    rest: [0, 0, 0, 1, 0, 0],
    id: 'Logitech Logitech Extreme 3D Pro (Vendor: 046d Product: c215)',
  },
  'T.16000M, Chrome on Windows': { ...ON_WINDOWS, buttons: 16, id: 'T.16000M (Vendor: 044f Product: b10a)' },
  'T.16000M, Firefox on Windows': { ...PACKED, buttons: 20, rest: [0, 0, 0, 1], id: '044f-b10a-T.16000M' },
  'EdgeTX radio, Chrome': {
    ...RADIO,
    mapping: '',
    buttons: 24,
    rest: [0, 0, -1, ...zeros(5)],
    thrust: [2, 1],
    yaw: [3, 1],
    id: 'Radiomaster Pocket Joystick (Vendor: 1209 Product: 4f54)',
  },
  'EdgeTX radio, Firefox on Linux': {
    ...RADIO,
    mapping: 'standard',
    buttons: 28,
    rest: [...zeros(4), -1, ...zeros(3)],
    thrust: [4, 1],
    yaw: [2, 1],
    id: '1209-4f54-EdgeTX Radiomaster Pocket Joystick',
  },
  'Xbox 360 pad, older Firefox on Linux': {
    mapping: '',
    buttons: 11,
    rest: [0, 0, -1, 0, 0, -1, 0, 0],
    yaw: [0, 1],
    pitch: [1, 1],
    slide: [3, 1],
    lift: [4, -1],
    thrust: [5, 1],
    id: '045e-028e-Microsoft X-Box 360 pad',
    confirm: 'A',
  },
  'Xbox 360 pad, Firefox on Linux': { ...STANDARD, id: '045e-028e-Microsoft X-Box 360 pad', confirm: 'A' },
  'a phantom device': { mapping: '', buttons: 0, rest: zeros(16), id: 'Unknown Gamepad (Vendor: 0000 Product: 0000)' },
};

const HAT_AT_REST = 1.2857;
const misfit = (id, buttons, rest) => ({ id, mapping: '', buttons, rest });

/** Known models in shapes that their profiles do not fit. The macOS ones follow those browsers' sources. */
export const MISFITS = {
  // X, Y, hat and twist, with no slider.
  'Extreme 3D Pro, Firefox on macOS': misfit('046d-c215-Logitech Extreme 3D', 12, [0, 0, HAT_AT_REST, 0]),
  'Extreme 3D Pro, Firefox on macOS, before its hat is read': misfit('046d-c215-Logitech Extreme 3D', 12, zeros(4)),
  'T.16000M, Firefox on macOS': misfit('044f-b10a-T.16000M', 16, [HAT_AT_REST, 0, 0, 0]),
  // X, Y and twist.
  'Extreme 3D Pro, Safari': misfit('46d-c215-Logitech Extreme 3D', 12, zeros(3)),
  'EdgeTX radio, Safari': misfit('1209-4f54-Radiomaster Pocket Joystick', 24, [0, 0, -1, 0, 0, 0]),
  'EdgeTX radio with the throttle on its first channel': misfit(CONTROLLERS['EdgeTX radio, Chrome'].id, 24, [
    -1,
    ...zeros(7),
  ]),
  'Xbox pad over Bluetooth on Linux': misfit('045e-02fd-Xbox Wireless Controller', 15, [0, 0, 0, 0, -1, -1, 0, 0]),
};
