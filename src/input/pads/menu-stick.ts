import type { FlightAction } from '../../core/actions';

/** The flight control that makes each gesture, how far it must go, and the name of the source that results. */
export const GESTURES = {
  up: { control: 'pitchDown', past: 0.5, name: 'Stick ↑' },
  down: { control: 'pitchUp', past: 0.5, name: 'Stick ↓' },
  left: { control: 'rollLeft', past: 0.5, name: 'Stick ←' },
  right: { control: 'rollRight', past: 0.5, name: 'Stick →' },
  // Further, because a radio's rudder shares a stick with its throttle.
  confirm: { control: 'yawRight', past: 0.75, name: 'Rudder →' },
  back: { control: 'yawLeft', past: 0.75, name: 'Rudder ←' },
} as const satisfies Record<string, { control: FlightAction; past: number; name: string }>;
export type Gesture = keyof typeof GESTURES;

const CENTRED = 0.3;
/** In seconds. A hand that is still flying passes through the middle faster than this. */
const SETTLE = 0.25;

/** Works menus with a flight stick or a radio's sticks: one gesture for each push from the middle. */
export class MenuStick {
  private made?: Gesture;
  private isReady = false;
  private untilSettled = 0;

  /** Takes how far each gesture's control is pushed, and returns the gesture that is being held. */
  follow(levels: readonly (readonly [Gesture, number])[], isInMenu: boolean, dt: number): Gesture | undefined {
    const [gesture, level = 0] = levels.toSorted(([, a], [, b]) => b - a)[0] ?? [];
    if (!isInMenu || (level >= CENTRED && this.untilSettled > 0)) {
      this.untilSettled = SETTLE;
      this.isReady = false;
      this.made = undefined;
    } else if (level < CENTRED) {
      this.untilSettled -= dt;
      this.isReady = this.untilSettled <= 0;
      this.made = undefined;
    } else if (this.isReady && level > GESTURES[gesture].past) {
      this.isReady = false;
      this.made = gesture;
    }
    return this.made;
  }
}
