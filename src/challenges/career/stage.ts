// A stage of the career, as data. Places are in metres, and angles in degrees.
import type { Medals } from '../../courses/medals';
import type { Destination, Land } from '../../world/lands';
import type { Weather } from '../../world/weather/weathers';
import type { Objective } from './objectives/objective';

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
  readonly medals: Medals;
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
