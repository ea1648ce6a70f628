import { MathUtils } from 'three';
import * as v from 'valibot';
import { PROJECTIONS, type ProjectionName } from '../camera/projections';
import { VIEWS } from '../camera/views';
import { allModes, allStages } from '../challenges/catalogue';
import { CRAFT_NAMES, DEFAULT_CRAFT } from '../crafts/catalogue';
import { ASSISTS } from '../flight/controls';
import { type Place, STARTS } from '../sim/start';
import { LANDS, type Land } from '../world/lands';
import { WEATHERS } from '../world/weather/weathers';
import { QUALITIES, RANGES, type Settings } from './settings';

/** A link holds these for one visit, over what is saved. */
export const LINK_SETTINGS = ['view', 'weather', 'wind', 'assist', 'hour', 'quality'] as const;

/** Before there were other lands, each of these was about the river's city, and without `land` it still is. */
const PLACE_PARAMETERS = ['city', 'at', 'heading', 'pitch', 'start', 'camera', 'mode', 'course', 'stage'];

/** What a link asks for. Whatever it leaves out, or gets wrong, is undefined. */
export interface Link extends Place, Partial<Pick<Settings, (typeof LINK_SETTINGS)[number] | 'craft' | 'start'>> {
  readonly city?: string;
  readonly land?: Land;
  readonly mode?: string;
  readonly course?: number;
  readonly stage?: number;
  /** The run in the fragment is waiting, and the rest of the link says what is chosen. */
  readonly challenge?: 'later';
  /** For a photo: the camera and the craft, each a position and a quaternion, the lens, and the scene's seconds. */
  readonly camera?: readonly number[];
  readonly subject?: readonly number[];
  readonly projection?: ProjectionName;
  readonly size?: number;
  readonly clock?: number;
  /** How many metres the wind had carried the clouds. */
  readonly drift?: number;
  /** And how the craft looked: docs/links-and-telemetry.md lists the numbers of each. */
  readonly surfaces?: readonly number[];
  readonly trails?: readonly number[];
  readonly wreck?: readonly number[];
}

export const LONGEST_NAME = 64;
export const LAST_COURSE = 96;
export const FURTHEST = 1e7;
const HIGHEST = 20_000;
const LONGEST_QUOTE = 24;
/** What a sentence or a chat program leaves on the end of a pasted link. */
const STRAY_ENDING = /[\s.,;:!?)\]}>"'’”]+$/u;
/** Anything but spaces, controls, lone accents, fillers and the empty Braille cell. */
export const VISIBLE = /[^\p{Z}\p{Cc}\p{Cf}\p{M}\p{DI}\u2800]/u;
/** What copying from a page or a chat leaves around a name: zero-width spaces, soft hyphens and direction marks. */
const UNSEEN_EDGES = /^[\s\p{Cf}]+|[\s\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069]+$/gu;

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
  v.pipe(decimal(-limit, limit), v.transform(MathUtils.degToRad));

function oneOf<const T extends string>(...choices: T[]): Parameter<T> {
  const schema = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(choices));
  return { schema, expected: choices.join(', ').replace(/, (\w+)$/, ' or $1') };
}

function numberUpTo(last: number): Parameter<number> {
  return { schema: v.pipe(decimal(1, last), v.integer()), expected: `a whole number from 1 to ${last}` };
}

interface Parameter<T> {
  readonly schema: v.GenericSchema<string, T>;
  readonly expected: string;
}

const PLACE = [decimal(-FURTHEST, FURTHEST), decimal(-HIGHEST, HIGHEST), decimal(-FURTHEST, FURTHEST)] as const;
const UNIT = decimal(-1.001, 1.001);
const SPEED = decimal(-500, 500);
export const TRAIL = { marks: 30, numbers: 9 } as const;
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

/** Release 0.2.0 took any text as a name, so that is what a record or a favourite may hold. */
export const STORED_NAME = v.pipe(
  v.string(),
  v.normalize('NFC'),
  v.trim(),
  v.nonEmpty(),
  v.check((name) => [...name].length <= LONGEST_NAME),
);

export const DESTINATION = v.object({ city: STORED_NAME, land: v.picklist(LANDS) });

const CITY_NAME = v.pipe(STORED_NAME, v.regex(VISIBLE));

const PARAMETERS = {
  city: { schema: CITY_NAME, expected: `a name of 1 to ${LONGEST_NAME} visible characters` },
  land: oneOf(...LANDS),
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
  weather: oneOf(...WEATHERS),
  wind: { schema: decimal(RANGES.wind.min, RANGES.wind.max), expected: 'metres a second, from 0 to 12' },
  get mode(): Parameter<string> {
    return oneOf(...allModes());
  },
  get stage(): Parameter<number> {
    return numberUpTo(allStages().length);
  },
  challenge: oneOf('later'),
  course: numberUpTo(LAST_COURSE),
  view: oneOf(...VIEWS),
  camera: POSE,
  subject: POSE,
  projection: oneOf<ProjectionName>(...PROJECTIONS, 'orthographic'),
  size: { schema: decimal(1, 1e4), expected: 'degrees, or metres for a parallel projection' },
  surfaces: {
    schema: v.pipe(LIST, v.strictTuple([UNIT, UNIT, UNIT, decimal(0, 1), decimal(0, 1), decimal(-7, 7)])),
    expected: 'five positions from −1 to 1, and an angle',
  },
  trails: {
    schema: v.pipe(
      LIST,
      v.maxLength(TRAIL.marks * TRAIL.numbers),
      v.check((texts) => texts.length % TRAIL.numbers === 0),
      v.array(decimal(-1e5, 1e5)),
    ),
    expected: `${TRAIL.numbers} numbers for each of up to ${TRAIL.marks} marks`,
  },
  wreck: {
    schema: v.pipe(
      LIST,
      v.strictTuple([...PLACE, SPEED, SPEED, SPEED, UNIT, UNIT, UNIT, decimal(0, 1e9), decimal(0, 2)]),
    ),
    expected: 'a place, a velocity, a normal, a seed and an age',
  },
  clock: { schema: decimal(0, 1e9), expected: 'seconds' },
  drift: { schema: decimal(0, FURTHEST), expected: 'metres, up to 10,000 km' },
} satisfies Record<string, Parameter<unknown>>;

export const LINK_PARAMETERS = Object.keys(PARAMETERS);

/** What is undefined is left out. Commas stay as they are, so that a place can be read. */
export function queryOf(values: Record<string, unknown>): string {
  const pairs = Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return `?${new URLSearchParams(pairs)}`.replaceAll('%2C', ',');
}

function quote(text: string): string {
  const characters = [...text];
  return characters.length > LONGEST_QUOTE ? `${characters.slice(0, LONGEST_QUOTE).join('')}…` : text;
}

/** A link that was copied from a page's source has its ampersands escaped. */
export function parametersIn(query: string): URLSearchParams {
  return new URLSearchParams(query.replaceAll('&amp;', '&'));
}

/** Reads a link's query. Each bad value is left out, with a notice that names it. */
export function readLink(query: string): { link: Link; notices: string[] } {
  const given = parametersIn(query);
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

/** A bad value counts too: it falls back to its own default, and the link means the same to everyone. */
export function namesPlace(query: string): boolean {
  const given = parametersIn(query);
  return PLACE_PARAMETERS.some((name) => given.has(name));
}

/** Any of the game's parameters does, even with a bad value. The quality is about the machine and not the flight. */
export function describesFlight(query: string): boolean {
  return [...parametersIn(query).keys()].some((name) => name !== 'quality' && LINK_PARAMETERS.includes(name));
}

/** Such a link cannot be read until every kind of challenge has been fetched. */
export function namesMode(query: string): boolean {
  const given = parametersIn(query);
  return given.has('mode') || given.has('stage');
}

export function settingsIn(link: Link): Partial<Settings> {
  return Object.fromEntries(LINK_SETTINGS.filter((name) => name in link).map((name) => [name, link[name]]));
}

/** A link that names a place means it, whatever craft and start were saved. */
export function craftAndStart(link: Link, saved: Settings): Pick<Settings, 'craft' | 'start'> {
  const usual = link.at ? { craft: DEFAULT_CRAFT.name, start: STARTS[0] } : saved;
  return { craft: link.craft ?? usual.craft, start: link.start ?? usual.start };
}

/** A typed name as a link would hold it, or nothing if it is blank or too long. */
export function cityName(text: string): string | undefined {
  const result = v.safeParse(CITY_NAME, text.replace(UNSEEN_EDGES, ''));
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
