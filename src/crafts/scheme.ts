// How a family of crafts is controlled, as data. Whatever is the same for every craft is in `input/`.
import type { AxisName, Bindings, Direction, FlightAction } from '../core/actions';
import type { Assist } from '../flight/controls';

/** Named by their place on an Xbox pad. */
export const PAD_BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LS', 'RS'] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];
export type PadInput = PadButton | `${'D-pad' | 'Left stick' | 'Right stick'} ${Direction}`;
export type PadLayout = Partial<Record<FlightAction, PadInput>>;

export type Labels<Name extends string> = Partial<Record<Name, string>>;

/** A line of the help: its words, and the axis or the actions whose bindings it lists. `steer` is pitch and turn. */
export type GuideLine = readonly [what: string, ...controls: (AxisName | FlightAction | 'steer')[]];

export interface Scheme {
  /** A player's bindings are saved under it. */
  readonly name: string;
  /** As in "These are the flyer’s bindings". */
  readonly owner: string;
  /** The axis that a sideways movement works. */
  readonly turnsBy: 'yaw' | 'roll';
  /** Throttle, flaps and trim stay where they are put. Otherwise thrust springs back. */
  readonly hasLevers: boolean;
  /** A steering key builds up, so that a tap is gentle. */
  readonly rampsKeys: boolean;
  /**
   * It flies on rotors: forward on a stick or a thumb tilts it forward, and the throttle is a stick of its own. In acro a
   * sprung one rests at `hover`, and keys and the mouse reach only this share of a stick's travel.
   */
  readonly rotors?: { readonly hover: number; readonly reachInAcro: number };
  /** Where each assist is a flight mode with a name of its own. */
  readonly assists?: Record<Assist, { readonly name: string; readonly note: string }>;
  /** Its own actions and axes, in the order that the settings list them. */
  readonly actions: Labels<FlightAction>;
  readonly axes: Labels<AxisName>;

  /** By `KeyboardEvent.code`. */
  readonly keys: Bindings;
  readonly pad: PadLayout;
  /** Over `pad`, with the assist off. */
  readonly unassistedPad?: PadLayout;
  /** The number of each action's button on a flight stick. */
  readonly stickButtons: Partial<Record<FlightAction, number>>;
  readonly touch: {
    /** What the thrust thumb does sideways. */
    readonly sideways: AxisName;
    /** What is held goes to the thrust thumb, so that the other can go on steering. */
    readonly buttons: Record<'thrust' | 'steering', Labels<FlightAction>>;
  };

  /** `basics` are enough for a first flight. */
  readonly guide: { readonly basics: readonly GuideLine[]; readonly all: readonly GuideLine[]; readonly tip: string };
}

/** It has no throttle to set, and stays where it is with every control let go. */
export function floats({ hasLevers, rotors }: Scheme): boolean {
  return !hasLevers && !rotors;
}
