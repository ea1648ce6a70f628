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

/** These are the same for every craft, and work in menus too. */
export const COMMANDS = ['view', 'pause', 'restart', 'practise', 'help', 'mute', 'map', 'photo', 'inspector'] as const;

/** Each with the way that it goes along a row of tabs. */
export const TAB_STEPS: Partial<Record<Action, number>> = { tabLeft: -1, tabRight: 1 };

/** `setUp` takes the place of `confirm` on a controller that cannot fly yet. */
export type MenuAction = 'confirm' | 'back' | 'setUp' | 'tabLeft' | 'tabRight' | Direction;
export type FlightAction =
  | (typeof AXES)[AxisName][number]
  | (typeof COMMANDS)[number]
  | 'boost'
  | 'cruise'
  | 'flapsDown'
  | 'flapsUp'
  | 'brake'
  | 'tiltUp'
  | 'tiltDown'
  | 'smoke'
  | 'glance'
  | 'zoom'
  | 'freeLook'
  | 'recentre';
export type Action = MenuAction | FlightAction;

/** For each action, the names of the keys, buttons or axes that do it. */
export type Bindings = Partial<Record<Action, readonly string[]>>;

export function actionsBoundTo(bindings: Bindings, source: string): Action[] {
  return (Object.keys(bindings) as Action[]).filter((action) => bindings[action]?.includes(source));
}

export function isCommand(action: Action): boolean {
  return (COMMANDS as readonly Action[]).includes(action);
}

export function sourcesIn(bindings: Bindings): string[] {
  return Object.values(bindings).flat();
}

export function onlyActions(bindings: Bindings, isKept: (action: Action) => boolean): Bindings {
  return Object.fromEntries(Object.entries(bindings).filter(([action]) => isKept(action as Action)));
}

export function withoutSources(bindings: Bindings, dropped: readonly string[]): Bindings {
  return Object.fromEntries(
    Object.entries(bindings).map(([action, sources]) => [action, sources.filter((each) => !dropped.includes(each))]),
  );
}
