/** Each axis as its two halves, positive first. */
export const AXES = {
  pitch: ['pitchUp', 'pitchDown'],
  yaw: ['yawRight', 'yawLeft'],
  roll: ['rollRight', 'rollLeft'],
  thrust: ['forward', 'reverse'],
  slide: ['slideRight', 'slideLeft'],
  lift: ['rise', 'sink'],
  trim: ['trimUp', 'trimDown'],
  lookX: ['lookRight', 'lookLeft'],
  lookY: ['lookUp', 'lookDown'],
} as const;

export type AxisName = keyof typeof AXES;
export const AXIS_NAMES = Object.keys(AXES) as AxisName[];

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export type MenuAction = 'confirm' | 'back' | Direction;
export type FlightAction =
  | (typeof AXES)[AxisName][number]
  | 'boost'
  | 'cruise'
  | 'flapsDown'
  | 'flapsUp'
  | 'brake'
  | 'view'
  | 'freeLook'
  | 'recentre'
  | 'pause'
  | 'restart'
  | 'help'
  | 'mute'
  | 'map'
  | 'photo'
  | 'inspector';
export type Action = MenuAction | FlightAction;

/** For each action, the names of the keys, buttons or axes that do it. */
export type Bindings = Partial<Record<Action, readonly string[]>>;

export function actionsBoundTo(bindings: Bindings, source: string): Action[] {
  return (Object.keys(bindings) as Action[]).filter((action) => bindings[action]?.includes(source));
}
