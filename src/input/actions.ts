/** Each axis of `Controls` as its two halves, positive first. */
export const AXES = {
  pitch: ['pitchUp', 'pitchDown'],
  yaw: ['yawRight', 'yawLeft'],
  roll: ['rollRight', 'rollLeft'],
  thrust: ['forward', 'reverse'],
  slide: ['slideRight', 'slideLeft'],
  lift: ['rise', 'sink'],
} as const;

export type AxisName = keyof typeof AXES;

/** Actions that happen once, when pressed. */
export const COMMANDS = ['confirm', 'back', 'previous', 'next', 'pause', 'restart', 'help', 'mute', 'cruise'] as const;

export type Command = (typeof COMMANDS)[number];
export type Action = (typeof AXES)[AxisName][number] | 'boost' | Command;

/** Every device reduces to one number, 0..1, for each action. */
export type Reading = Partial<Record<Action, number>>;

export type Situation = 'menu' | 'flight';

export function axisOf(reading: Reading, axis: AxisName): number {
  const [positive, negative] = AXES[axis];
  return (reading[positive] ?? 0) - (reading[negative] ?? 0);
}

/** Adds a signed value to the half of an axis that it belongs to. */
export function pushAxis(reading: Reading, axis: AxisName, value: number): void {
  push(reading, AXES[axis][value < 0 ? 1 : 0], Math.abs(value));
}

export function push(reading: Reading, action: Action, value: number): void {
  if (value > 0) reading[action] = Math.max(reading[action] ?? 0, value);
}
