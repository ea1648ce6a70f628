import * as v from 'valibot';
import type { ProjectionName } from '../camera/projections';
import type { ModeName } from '../game/modes/mode';
import type { StartWish } from '../game/start';
import { ASSISTS, CRAFT_NAMES, QUALITIES, RANGES, type Settings, STARTS, VIEWS } from './settings';

const SETTINGS = ['craft', 'start', 'view', 'wind', 'assist', 'hour', 'quality'] as const;

/** What a link asks for. Whatever it leaves out, or gets wrong, is undefined. */
export interface Link extends StartWish, Partial<Pick<Settings, (typeof SETTINGS)[number]>> {
  readonly city?: string;
  readonly mode?: ModeName;
  readonly course?: number;
  /** For a photo: the camera and the craft, each a position and a quaternion, the lens, and the scene's seconds. */
  readonly camera?: readonly number[];
  readonly subject?: readonly number[];
  readonly projection?: ProjectionName;
  readonly size?: number;
  readonly clock?: number;
}

export const LONGEST_NAME = 64;
export const LAST_COURSE = 96;
export const FURTHEST = 1e7;
const HIGHEST = 20_000;
const LONGEST_QUOTE = 24;
/** What a sentence or a chat program leaves on the end of a pasted link. */
const STRAY_ENDING = /[\s.,;:!?)\]}>"'’”]+$/u;

const decimal = (low: number, high: number): v.GenericSchema<string, number> =>
  v.pipe(
    v.string(),
    v.transform((text) => text.trim().replaceAll('−', '-')),
    v.nonEmpty(),
    v.transform(Number),
    v.finite(),
    v.minValue(low),
    v.maxValue(high),
  );

const radians = (limit: number): v.GenericSchema<string, number> =>
  v.pipe(
    decimal(-limit, limit),
    v.transform((degrees) => (degrees * Math.PI) / 180),
  );

function oneOf<const T extends string>(...choices: T[]): Parameter<T> {
  const schema = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(choices));
  return { schema, expected: choices.join(', ').replace(/, (\w+)$/, ' or $1') };
}

interface Parameter<T> {
  readonly schema: v.GenericSchema<string, T>;
  readonly expected: string;
}

const PLACE = [decimal(-FURTHEST, FURTHEST), decimal(-HIGHEST, HIGHEST), decimal(-FURTHEST, FURTHEST)] as const;
const LIST = v.pipe(
  v.string(),
  v.transform((text) => text.split(',')),
);
const POSE: Parameter<number[]> = {
  schema: v.pipe(
    LIST,
    v.strictTuple([...PLACE, decimal(-1, 1), decimal(-1, 1), decimal(-1, 1), decimal(-1, 1)]),
    v.check((numbers) => Math.abs(Math.hypot(...numbers.slice(3)) - 1) < 0.01),
  ),
  expected: 'x,y,z and a unit quaternion',
};

export const CITY_NAME = v.pipe(
  v.string(),
  v.normalize('NFC'),
  v.trim(),
  v.nonEmpty(),
  v.check((name) => [...name].length <= LONGEST_NAME),
);

const PARAMETERS = {
  city: { schema: CITY_NAME, expected: `a name of 1 to ${LONGEST_NAME} characters` },
  at: {
    schema: v.pipe(
      LIST,
      v.strictTuple(PLACE),
      v.transform(([x, y, z]) => ({ x, y, z })),
    ),
    expected: 'x,y,z in metres, within 10,000 km across and 20 km up',
  },
  heading: { schema: radians(36_000), expected: 'degrees from north' },
  pitch: { schema: radians(90), expected: 'degrees from −90 to 90' },
  hour: { schema: decimal(RANGES.hour.min, RANGES.hour.max), expected: 'a number from 0 to 24' },
  assist: oneOf(...ASSISTS),
  quality: oneOf(...QUALITIES),
  craft: oneOf(...CRAFT_NAMES),
  start: oneOf(...STARTS),
  wind: { schema: decimal(RANGES.wind.min, RANGES.wind.max), expected: 'metres a second, from 0 to 12' },
  mode: oneOf<ModeName>('free', 'race', 'skim', 'landing', 'school', 'tour'),
  course: { schema: v.pipe(decimal(1, LAST_COURSE), v.integer()), expected: `a whole number from 1 to ${LAST_COURSE}` },
  view: oneOf(...VIEWS),
  camera: POSE,
  subject: POSE,
  projection: oneOf<ProjectionName>(
    'perspective',
    'orthographic',
    'plan',
    'front',
    'side',
    'isometric',
    'dimetric',
    'trimetric',
    'cavalier',
    'cabinet',
  ),
  size: { schema: decimal(1, 1e4), expected: 'degrees, or metres for a parallel projection' },
  clock: { schema: decimal(0, 1e9), expected: 'seconds' },
} satisfies Record<string, Parameter<unknown>>;

function quote(text: string): string {
  const characters = [...text];
  return characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join('')}…` : text;
}

/** Reads a link's query. Each bad value is left out, with a notice that names it. */
export function readLink(query: string): { link: Link; notices: string[] } {
  const given = new URLSearchParams(query.replaceAll('&amp;', '&'));
  const notices: string[] = [];
  const entries = Object.entries(PARAMETERS).flatMap(([name, { schema, expected }]) => {
    const text = given.get(name);
    if (text === null) return [];
    // A name may end in anything, so only the other values are tidied.
    const result = v.safeParse(schema, name === 'city' ? text : text.replace(STRAY_ENDING, ''));
    if (result.success) return [[name, result.output]];
    notices.push(`The link’s ${name} “${quote(text)}” was ignored. It should be ${expected}.`);
    return [];
  });
  return { link: Object.fromEntries(entries), notices };
}

/** The settings that a link holds for one visit. One that names a place means it, whatever craft and start were saved. */
export function settingsIn(link: Link): Partial<Settings> {
  const settings = Object.fromEntries(
    Object.entries(link).filter(([name]) => SETTINGS.some((setting) => setting === name)),
  );
  return link.at ? { craft: 'flyer', start: 'air', ...settings } : settings;
}

/** A typed name as a link would hold it, or nothing if it is empty or too long. */
export function cityName(text: string): string | undefined {
  const result = v.safeParse(CITY_NAME, text);
  return result.success ? result.output : undefined;
}

/** Three typed numbers, apart by commas or spaces, within the limits of a link's `at`. */
export function pointIn(text: string): Link['at'] {
  const result = v.safeParse(
    PARAMETERS.at.schema,
    text
      .replace(/[()[\]]/g, '')
      .trim()
      .split(/[\s,;]+/)
      .join(),
  );
  return result.success ? result.output : undefined;
}
