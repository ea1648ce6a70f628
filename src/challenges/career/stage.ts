// A stage of the career, as data. Places are in metres, and angles in degrees.
import type { Medal, Medals } from '../../courses/medals';
import type { Way } from '../../courses/way';
import type { FigureName } from '../../sim/aerobatics';
import type { Destination, Land } from '../../world/lands';
import type { Weather } from '../../world/weather/weathers';
import type { Strip } from '../props';
import type { Phrase } from '../status';

export type Place = readonly [x: number, y: number, z: number];
export type Pose = readonly [x: number, y: number, z: number, heading: number, pitch?: number];

interface Ringed {
  readonly way: Way;
  /** Times the craft's usual ring. */
  readonly ringSize?: number;
  /** What is said while so many rings have been passed. */
  readonly coaching?: Readonly<Record<number, Phrase>>;
  /** It is a player's first flight: the clock waits for them, and being put back is free. */
  readonly isWelcome?: boolean;
}

/** What each kind of stage is told. `seconds` is a time limit. */
export interface Objectives {
  race: Ringed;
  /** Only the way's marked points have rings, and its line is not shown. */
  ceiling: Ringed & { readonly ceiling: number };
  /** The leader flies the way at `speed`, in m/s, or as near to that as it allows. */
  follow: { readonly way: Way; readonly speed: number };
  delivery: {
    readonly from: Pose;
    /** As in "Cake 80%". */
    readonly load: string;
    /** The middle of each deck, and half its width. */
    readonly pads: readonly (readonly [...Place, half: number])[];
  };
  photograph: {
    readonly from: Pose;
    readonly seconds: number;
    /** `radius` should just fill the frame. With a `heading`, the best picture looks that way. */
    readonly subjects: readonly {
      readonly name: string;
      readonly at: Place;
      readonly radius: number;
      readonly heading?: number;
    }[];
  };
  /** Each figure is begun at its ring, on that heading. */
  figures: {
    readonly from: Pose;
    readonly seconds: number;
    readonly figures: readonly { readonly name: FigureName; readonly at: Pose }[];
  };
  skim: { readonly from: Pose; readonly seconds: number };
  /** A `thermal` is the x and z of a core on the way to that ring. */
  soaring: {
    readonly from: Pose;
    readonly rings: readonly { readonly at: Place; readonly thermal?: readonly [number, number] }[];
  };
  /** The way ends where the wheels should touch: on the strip, or without one on the nearest runway. */
  landing: { readonly way: Way; readonly strip?: Strip };
  /** The engine stops so many seconds `after` the start. */
  'engine-failure': Objectives['landing'] & { readonly after: number };
}

export type StageKind = keyof Objectives;
export type Objective<Kind extends StageKind = StageKind> = {
  [Each in Kind]: { readonly kind: Each } & Objectives[Each];
}[Kind];

/** A stage as its chapter lists it. */
export interface StageData {
  readonly title: string;
  /** One line. */
  readonly briefing: string;
  readonly city: string;
  readonly hour: number;
  readonly weather: Weather;
  /** In m/s. Without it, there is none. */
  readonly wind?: number;
  readonly craft: string;
  readonly objective: Objective;
  /** In seconds or in points, by its kind. */
  readonly medals: Medals;
  /** For a player who just missed that medal. */
  readonly tips?: Partial<Record<Medal, string>>;
  /** Raise it when the stage changes so that old results are no longer fair to compare. Without it, 1. */
  readonly rules?: number;
}

export interface Chapter {
  readonly land: Land;
  readonly title: string;
  /** What it teaches, in a few words. */
  readonly lesson: string;
  readonly stages: readonly StageData[];
}

export interface Stage extends StageData, Destination {
  /** From 1, through all chapters. Links, records and the logbook hold it, so a new stage goes at the end. */
  readonly number: number;
  readonly chapter: Chapter;
  /** Its kind, for the player. */
  readonly label: string;
}
