import { WINGED } from '../aeroplane/scheme';
import type { Scheme } from '../scheme';

/** The aeroplanes' own, without what a glider lacks. */
function withoutFlapsOrSmoke<T extends object>(all: T): T {
  return Object.fromEntries(Object.entries(all).filter(([name]) => !/^flaps|^smoke/.test(name))) as T;
}

const { actions, axes, keys, pad, stickButtons, touch, guide } = WINGED;

export const GLIDING: Scheme = {
  ...WINGED,
  name: 'glider',
  owner: 'the glider’s',
  actions: { ...withoutFlapsOrSmoke(actions), forward: 'Shut airbrakes', reverse: 'Open airbrakes' },
  axes: { ...axes, thrust: 'Airbrakes' },
  keys: withoutFlapsOrSmoke(keys),
  pad: withoutFlapsOrSmoke(pad),
  stickButtons: withoutFlapsOrSmoke(stickButtons),
  touch: { ...touch, buttons: { ...touch.buttons, steering: withoutFlapsOrSmoke(touch.buttons.steering) } },
  guide: {
    basics: [['Airbrakes shut, open', 'thrust'], ...guide.basics.slice(1)],
    all: [
      ['Airbrakes shut, open', 'thrust'],
      ...guide.all.filter(([, control]) => !/^thrust|^flaps|^smoke/.test(control)),
    ],
    tip: 'Circle under a cumulus while the variometer beeps, or fly along a slope that faces the wind. To land, set the speed with the nose and the path with the airbrakes.',
  },
};
