// What a kind of challenge must define, and what it is given to work with.
import type { Vector3 } from 'three';
import type { AxisCamera } from '../camera/axis-camera';
import type { Gate } from '../courses/gates';
import type { Line } from '../courses/line';
import type { Medal, Medals } from '../courses/medals';
import type { Craft } from '../crafts/craft';
import type { Bearing } from '../flight/aim';
import type { Assist, Controls } from '../flight/controls';
import type { Actor, ActorEvent, Pilot } from '../sim/actor';
import type { LandingAids } from '../sim/landing-aids';
import type { Place, Start, StartKind } from '../sim/start';
import type { Track } from '../sim/track';
import type { City } from '../world/city';
import type { Land } from '../world/lands';
import type { Weather } from '../world/weather/weathers';
import type { Stage } from './career/stage';
import type { Props } from './props';
import type { Entry, Run } from './run';
import type { GateShape, Phrase, Status } from './status';

/** All that a challenge is planned from. */
export interface Setup {
  readonly city: City;
  readonly craft: Craft;
  readonly course: number;
  readonly start: StartKind;
  readonly place: Place;
  /** Someone's run, to be raced on its own gates. */
  readonly rival?: Run;
}

/** `wide` is a gate that was narrowly missed, and counts at a price. */
export type CallKind = 'count' | 'go' | 'gate' | 'wide' | 'bonus' | 'fault' | 'finish' | 'height' | 'flare';

/** The attempt, as its referee sees it. */
export interface Arena {
  readonly player: Actor;
  /** What the player is asking for, whoever has the craft. */
  readonly controls: Controls;
  /** Where the mouse has marked, while it steers that way. */
  readonly aim?: Bearing;
  /** Seconds since it began. */
  readonly time: number;
  /** Seconds since the end of any countdown, and any penalties. */
  readonly elapsed: number;
  readonly splits: readonly number[];
  /** One for each crash or wide miss. */
  readonly faults: readonly number[];
  readonly aids: Readonly<LandingAids>;
  readonly leader?: Actor;
  /** Sounds a moment, and shows its text. */
  call(kind: CallKind, words?: string | Phrase): void;
  /** Notes the next gate as passed, `share` of the way through this step. The last one finishes the attempt. */
  split(share: number, words?: string | Phrase, penalty?: number): void;
  miss(): void;
  finish(result?: number): void;
  fail(reason: string): void;
  toStart(): void;
  /** With no pilot, the player has the craft again. */
  handTo(pilot?: Pilot): void;
}

export interface Referee {
  readonly status: Status;
  /** Called after each step, with what happened to the player in it. */
  judge(events: readonly ActorEvent['type'][]): void;
  /** The craft is flown with this, whatever the player has chosen. */
  readonly assist?: Assist;
  /** Goes on to the next lesson. */
  skip?(): void;
  /** Goes back to the lesson before. */
  repeat?(): void;
  /** What the course assist would make of the player's controls. Undefined while it has no cause to. */
  readonly help?: (controls: Controls) => Controls;
  /** What is left of the player's controls, with a load aboard or an engine gone. */
  readonly limit?: (controls: Controls) => Controls;
  /** Puts the craft back to where it had passed so many gates. */
  backTo?(passed: number): void;
}

/** For a flight that nothing judges. */
export const NO_REFEREE: Referee = { status: {}, judge: () => {} };

/** One thing to fly, as data. */
export interface Challenge {
  readonly start: Start;
  /** After the countdown, the clock stands until the player first opens the throttle. */
  readonly waitsForThrust?: boolean;
  /** In m/s, where a result must not depend on a setting. The player's weather is then seen and heard, but not felt. */
  readonly wind?: number;
  /** Of that air, where it is not clear. With `fair` it has thermals, and their clouds are seen in any weather. */
  readonly weather?: Weather;
  /** In m/s, from the north, as well as that. */
  readonly crosswind?: number;
  /** For the title, after its name. */
  readonly blurb?: string;
  readonly gates?: readonly Gate[];
  /** For the map. */
  readonly line?: Line;
  /** A contest has none on a course that the city no longer has, and is then not ranked. */
  readonly medals?: Medals;
  /** For each split: what a run on the gold time would show. */
  readonly goldSplits?: readonly number[];
  /** For a player who just missed that medal. */
  readonly tips?: Partial<Record<Medal, string>>;
  readonly epilogue?: Epilogue;
  /** A flight that just wins that medal, for its ghost. */
  trackFor?(medal: Medal): Track;
  /** Each attempt has a new one. */
  referee(arena: Arena): Referee;
}

export interface GateRules {
  readonly shape: GateShape;
  /** As in "Gate 3 of 20". */
  readonly noun: string;
  /** A link leaves the gates out, since they follow from the course. */
  plan(city: City, craft: Craft, course: number): readonly Gate[];
  /** From the craft as it passed one, where the city no longer has that course. */
  guess(pose: AxisCamera, craft: Craft): Gate;
}

/** A contest has a countdown, a recording, a ghost and records. */
export interface Contest {
  /** Raise it when old results are no longer fair to compare. */
  readonly rules: number;
  readonly measure: 'seconds' | 'points';
  readonly gates?: GateRules;
  /** In m/s, for a replay. Without it, there is none. */
  windOn?(course: number, land: Land): number;
  weatherOn?(course: number, land: Land): Weather;
  readonly props?: Props;
  /** The flight of another craft of the same kind, which is there to be followed. */
  leaderIn?(city: City, craft: Craft): Track;
}

/** It starts that mode, on that course unless one of it is chosen already. A detour may name its craft. */
export interface Offer {
  readonly label: string;
  readonly mode: string;
  readonly course?: number;
  readonly craft?: string;
}

/** Shown in place of results. */
export interface Epilogue {
  readonly heading: string;
  readonly text: string;
  readonly offers: readonly Offer[];
}

export interface ChallengeKind {
  /** In links and records. Two kinds may share it, if they suit different crafts. */
  readonly mode: string;
  readonly label: string;
  /** It is not among the title's modes, and leaving it goes back to what was chosen. */
  readonly isDetour?: boolean;
  /** It begins where the player chooses: in the air, on a runway or on final. */
  readonly takesStart?: boolean;
  readonly contest?: Contest;
  /** Each stage of the career is a kind of its own, with one course, one city and one craft. */
  readonly stage?: Stage;
  /** A school's courses. Any other number means the first. */
  readonly lessons?: readonly { readonly name: string; readonly blurb: string }[];
  /** Without it, every craft suits. */
  suits?(craft: Craft): boolean;
  /** Only a kind with numbered courses has it. */
  courseName?(course: number, land: Land, craft: Craft): string;
  plan(setup: Setup): Challenge;
  /** Generates more of the city, where the first steps from a start need that. It yields after each piece. */
  scout?(city: City, start: Vector3, way: Vector3): Iterable<unknown>;
}

/** A kind with no such course has only number 1. */
export function entryFor({ mode, stage, courseName, lessons }: ChallengeKind, { city, craft, course }: Setup): Entry {
  const hasCourse = courseName && course <= (lessons?.length ?? Infinity);
  const number = stage?.number ?? (hasCourse ? course : 1);
  return { city: city.name, land: city.land, mode, craft: craft.name, course: number };
}
