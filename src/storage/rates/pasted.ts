// Turns the pasted text of a `diff` or a `dump` into rates, and says what it took for granted: docs/players/quad-rates.md.
import {
  type AxisRates,
  RATE_AXES,
  RATE_TYPES,
  type Rates,
  type ThrottleCurve,
  USUAL_AXIS,
} from '../../flight/quad/rates';
import { type Entries, type Listing, listingOf, Refusal } from './listing';
import { LIMIT_TYPES, SPANS, type Span } from './saved';

export type Reading = { readonly rates: Rates; readonly notes: readonly string[] } | { readonly refusal: string };
type Type = Rates['type'];

export const TYPE_NAMES: Record<Type, string> = { actual: 'Actual', betaflight: 'Betaflight' };
export const TOO_LONG = 'That is over 1 MB, and a whole dump is about 40 KB. Paste only the output of diff or dump.';
const NO_RATES =
  'There are no rates in this text. Paste the output of diff or dump down to its end, or lines such as set roll_srate = 80.';
const MOST_BYTES = 1e6;
/** The firmware in which each came. What was released as 2025.12 was 4.6 until then. */
const SINCE = { actual: [4, 3], steeperAngle: [4, 5], hover: [4, 6] } as const;
const FIRMWARE = { angleLimit: 60, olderAngleLimit: 55, hover: 50 } as const;
const STRAIGHT: ThrottleCurve = { mid: 50, expo: 0, limitType: 'off', limit: 100 };
/** No pilot flies an RC rate under 0.40, nor a centre of over 400°/s that is above their maximum. */
const TELLING_RC_RATE = 40;

export function isTooLong(text: string): boolean {
  return text.length > MOST_BYTES || new TextEncoder().encode(text).length > MOST_BYTES;
}

function isSince({ version }: Listing, [major, minor]: readonly [number, number]): boolean {
  return version !== undefined && (version[0] > major || (version[0] === major && version[1] >= minor));
}

const firmwareType = (listing: Listing): Type => (isSince(listing, SINCE.actual) ? 'actual' : 'betaflight');
const clipped = (value: string): string => (value.length > 30 ? `${value.slice(0, 30)}…` : value);

/** Of `level_limit`, in firmware before 4.5. */
const OLD_ANGLE_SPAN: Span = [10, 90];

function numberIn(entries: Entries, name: string, [least, most]: Span, context = ''): number | undefined {
  const entry = entries.get(name);
  if (!entry) return undefined;
  const { value, line } = entry;
  // Even 1.00 is refused, since whoever wrote it means 100.
  if (/^\+?\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  throw new Refusal(
    `Line ${line}: ${entry.name} is ${clipped(value) || 'empty'}. It must be a whole number from ${least} to ${most}${context}.`,
  );
}

function choiceIn<T extends string>(entries: Entries, name: string, choices: readonly T[]): T | undefined {
  const entry = entries.get(name);
  const choice = choices.find((each) => each === entry?.value);
  if (!entry || choice) return choice;
  const [given, known] = [clipped(entry.value), choices.join(', ')].map((words) => words.toUpperCase());
  throw new Refusal(`Line ${entry.line}: ${name} ${given || 'with no value'} is not supported. Use one of ${known}.`);
}

/** The only type in which these numbers could be flown, if there is just one. */
function typeByNumbers(entries: Entries): Type | undefined {
  const types = RATE_AXES.flatMap((axis): Type[] => {
    const [rcRate, superRate] = ['rc_rate', 'srate'].map((end) => Number(entries.get(`${axis}_${end}`)?.value));
    if (rcRate < TELLING_RC_RATE) return ['actual'];
    return rcRate > TELLING_RC_RATE && rcRate > (superRate || USUAL_AXIS.betaflight.superRate) ? ['betaflight'] : [];
  });
  return new Set(types).size === 1 ? types[0] : undefined;
}

function typeOf(listing: Listing, entries: Entries, isWhole: boolean, current: Type): { type: Type; why?: string } {
  const named = choiceIn(entries, 'rates_type', RATE_TYPES);
  if (named) return { type: named };
  if (listing.version && isWhole) return { type: firmwareType(listing), why: 'that firmware’s default' };
  const told = typeByNumbers(entries);
  if (told) return { type: told, why: 'the kind that these numbers fit' };
  return isWhole ? { type: 'actual', why: 'the default since 4.3' } : { type: current, why: 'as before' };
}

function axisIn(entries: Entries, axis: string, type: Type, unnamed: AxisRates): AxisRates {
  const read = (part: keyof AxisRates, end: string): number =>
    numberIn(entries, `${axis}_${end}`, SPANS[type][part], ` in ${TYPE_NAMES[type]} rates`) ?? unnamed[part];
  return {
    rcRate: read('rcRate', 'rc_rate'),
    superRate: read('superRate', 'srate'),
    expo: read('expo', 'expo'),
    limit: read('limit', 'rate_limit'),
  };
}

function throttleIn(entries: Entries, unnamed: ThrottleCurve): ThrottleCurve {
  const spans = SPANS.throttle;
  const hover = numberIn(entries, 'thr_hover', spans.hover) ?? unnamed.hover;
  return {
    mid: numberIn(entries, 'thr_mid', spans.mid) ?? unnamed.mid,
    expo: numberIn(entries, 'thr_expo', spans.expo) ?? unnamed.expo,
    ...(hover !== undefined && { hover }),
    limitType: choiceIn(entries, 'throttle_limit_type', LIMIT_TYPES) ?? unnamed.limitType,
    limit: numberIn(entries, 'throttle_limit_percent', spans.limit) ?? unnamed.limit,
  };
}

/** What a whole profile leaves out. */
function omitted(listing: Listing, entries: Entries, type: Type, current: Rates): Rates {
  // A diff omits the firmware's own numbers whatever the type. But they make no RC rate of the other type, so an
  // axis without one was left out by hand.
  const axis = (name: string): AxisRates =>
    USUAL_AXIS[listing.version && entries.has(`${name}_rc_rate`) ? firmwareType(listing) : type];
  const hasAngle = listing.version && listing.profile.inUse !== undefined;
  const angleLimit = isSince(listing, SINCE.steeperAngle) ? FIRMWARE.angleLimit : FIRMWARE.olderAngleLimit;
  return {
    type,
    roll: axis('roll'),
    pitch: axis('pitch'),
    yaw: axis('yaw'),
    throttle: isSince(listing, SINCE.hover) ? { ...STRAIGHT, hover: FIRMWARE.hover } : STRAIGHT,
    angleLimit: hasAngle ? angleLimit : current.angleLimit,
  };
}

/** The numbers of one type mean nothing in the other, so a change of type starts from that type's usual ones. */
export function withType(rates: Rates, type: Type): Rates {
  const usual = USUAL_AXIS[type];
  return type === rates.type ? rates : { ...rates, type, roll: usual, pitch: usual, yaw: usual };
}

function sourceNotes({ version, rateprofile }: Listing, entries: Entries): string[] {
  const { inUse, isInDoubt } = rateprofile;
  const from = [version && `Betaflight ${version.join('.')}`, inUse !== undefined && `rateprofile ${inUse}`];
  const source = from.filter(Boolean).join(', ');
  const names = entries.size > 0 ? [...entries.keys()].join(', ') : 'nothing but defaults';
  const doubt = `The text does not say which rate profile is in use. For another than ${inUse}, end it with a line such as rateprofile 0.`;
  return [`Read${source && ` from ${source}`}: ${names}.`, ...(isInDoubt ? [doubt] : [])];
}

function unnamedNote(isWhole: boolean, rates: Rates, current: Rates): string {
  if (isWhole) return 'Whatever the profile does not name has Betaflight’s default, since a diff leaves those out.';
  if (rates.type === current.type) return 'Whatever these lines do not name stays as it was.';
  return `The kind has changed, so any rate that these lines do not name has the ${TYPE_NAMES[rates.type]} default.`;
}

function readingOf(listing: Listing, current: Rates): Reading {
  const { rateprofile, profile, version, marked } = listing;
  const hasProfile = rateprofile.inUse !== undefined;
  // With nothing else to read, a `#` before a command is the prompt that it was typed at.
  const isPrompted = rateprofile.isEmpty && profile.isEmpty && marked.size > 0 && !(version && hasProfile);
  const entries: Entries = isPrompted ? marked : new Map([...rateprofile.entries, ...profile.entries]);
  const isWhole = !listing.isAsked && !isPrompted && (hasProfile || (version !== undefined && !rateprofile.isEmpty));
  const isDefault = isWhole && (version !== undefined || !rateprofile.isEmpty);
  if (entries.size === 0 && !isDefault) throw new Refusal(NO_RATES);

  const { type, why } = typeOf(listing, entries, isWhole, current.type);
  const unnamed = isWhole ? omitted(listing, entries, type, current) : withType(current, type);
  const [roll, pitch, yaw] = RATE_AXES.map((axis) => axisIn(entries, axis, type, unnamed[axis]));
  const throttle = throttleIn(entries, unnamed.throttle);
  const span = entries.get('angle_limit')?.name === 'level_limit' ? OLD_ANGLE_SPAN : SPANS.angleLimit;
  const askedAngle = numberIn(entries, 'angle_limit', span) ?? unnamed.angleLimit;
  const angleLimit = Math.min(askedAngle, SPANS.angleLimit[1]);
  const rates = { type, roll, pitch, yaw, throttle, angleLimit };

  const skipped = [...marked.keys()].filter((name) => !entries.has(name));
  const isAngleAssumed = !entries.has('angle_limit') && angleLimit !== current.angleLimit;
  const notes = [
    ...sourceNotes(listing, entries),
    why && `There is no rates_type, so the kind is ${TYPE_NAMES[type]}: ${why}.`,
    unnamedNote(isWhole, rates, current),
    isAngleAssumed && `That makes the angle limit ${angleLimit}°.`,
    profile.isInDoubt && !profile.isEmpty && `The angle limit is from profile ${profile.inUse}, the last to have one.`,
    askedAngle > angleLimit && `The angle limit of ${askedAngle}° is taken as ${angleLimit}°, which is the most here.`,
    listing.hasOptions && 'The preset’s unticked options were skipped.',
    isPrompted && 'Each # was taken for the prompt.',
    skipped.length > 0 && `Skipped as comments, since they follow a #: ${skipped.join(', ')}.`,
  ];
  return { rates, notes: notes.filter((note) => typeof note === 'string') };
}

/** `current` supplies what a few loose lines do not name. */
export function readPasted(text: string, current: Rates): Reading {
  if (isTooLong(text)) return { refusal: TOO_LONG };
  try {
    return readingOf(listingOf(text), current);
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
