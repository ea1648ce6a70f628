// The saved format is described in docs/maintainers/saved-data.md. Only what the player has changed is stored.
import * as v from 'valibot';
import { VIEWS } from '../camera/views';
import { CRAFT_NAMES, DEFAULT_CRAFT } from '../crafts/catalogue';
import { ASSISTS } from '../flight/controls';
import { DEFAULT_RATES } from '../flight/quad/rates';
import { STARTS } from '../sim/start';
import { DEFAULT_WEATHER, WEATHERS } from '../world/weather/weathers';
import { between } from './number-schemas';
import { SAVED_RATES } from './rates/saved';

export const FORMAT_VERSION = 1;

export const RANGES = {
  wind: { min: 0, max: 12 },
  hour: { min: 0, max: 24 },
  fieldOfView: { min: 45, max: 100 },
  cameraTilt: { min: 0, max: 60 },
  hudScale: { min: 0.7, max: 1.6 },
  share: { min: 0, max: 1 },
  deadZone: { min: 0, max: 0.5 },
  sensitivity: { min: 0.2, max: 2 },
} as const;

export const QUALITIES = ['auto', 'low', 'medium', 'high'] as const;
/** How many seconds of the day pass in each second of flight. */
const TIME_SPEEDS = [0, 12, 60] as const;

/** A value that is missing or bad reads as undefined, and so takes its default, whatever is wrong beside it. */
function field<T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

type Range = { readonly min: number; readonly max: number };

function within({ min, max }: Range): v.GenericSchema<unknown, number | undefined> {
  return field(between(min, max));
}

/** Drops the undefined entries, so that spreading the result over defaults keeps those. */
function defined<T extends object>(object: T): Partial<T> {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as Partial<T>;
}

function recordOf<T>(
  schema: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, Partial<Record<string, T>> | undefined> {
  return field(v.pipe(v.record(v.string(), field(schema)), v.transform(defined)));
}

const flag = field(v.boolean());
const sources = v.pipe(v.array(v.string()), v.readonly());
const bindings = recordOf(sources);

const shaping = v.pipe(
  v.object({
    invert: flag,
    deadZone: within(RANGES.deadZone),
    curve: within(RANGES.share),
    sensitivity: within(RANGES.sensitivity),
  }),
  v.transform(defined),
);

const calibration = v.object({
  centre: v.pipe(v.number(), v.gtValue(-1), v.ltValue(1)),
  reach: between(0.05, 2),
});

const device = v.pipe(
  v.looseObject({
    learned: bindings,
    calibration: recordOf(calibration),
    bindings: recordOf(bindings),
    taken: recordOf(sources),
    shaping: recordOf(shaping),
  }),
  v.transform(defined),
);

const FIELDS = {
  craft: field(v.picklist(CRAFT_NAMES)),
  // Any name is kept, since a later release may have more liveries.
  livery: field(v.string()),
  start: field(v.picklist(STARTS)),
  view: field(v.picklist(VIEWS)),
  weather: field(v.picklist(WEATHERS)),
  wind: field(v.union([v.literal('weather'), between(RANGES.wind.min, RANGES.wind.max)])),
  assist: field(v.picklist(ASSISTS)),
  quality: field(v.picklist(QUALITIES)),
  hour: within(RANGES.hour),
  timeSpeed: field(v.picklist(TIME_SPEEDS)),
  fieldOfView: within(RANGES.fieldOfView),
  cameraTilt: within(RANGES.cameraTilt),
  showSticks: flag,
  rates: field(SAVED_RATES),
  speedEffects: within(RANGES.share),
  shake: within(RANGES.share),
  showHud: flag,
  showMinimap: flag,
  showLift: flag,
  quietFlight: flag,
  hudScale: within(RANGES.hudScale),
  units: field(v.picklist(['metric', 'aviation'])),
  muted: flag,
  volume: within(RANGES.share),
  engineVolume: within(RANGES.share),
  effectsVolume: within(RANGES.share),
  musicVolume: within(RANGES.share),
  rumble: flag,
  mouse: field(v.picklist(['free', 'captured', 'aim', 'off'])),
  mouseSideways: field(v.picklist(['yaw', 'roll'])),
  devices: recordOf(device),
};

/** Fields that a later release adds to this version are carried along untouched. */
export const SAVED = v.pipe(v.looseObject({ ...FIELDS, version: v.literal(FORMAT_VERSION) }), v.transform(defined));

export type Settings = { readonly [Name in keyof typeof FIELDS]: NonNullable<v.InferOutput<(typeof FIELDS)[Name]>> };
export type DeviceSettings = v.InferOutput<typeof device>;
export type Calibration = v.InferOutput<typeof calibration>;

const GOLDEN_HOUR = 17.6;

export function defaultSettings(prefersReducedMotion: boolean): Settings {
  const motion = prefersReducedMotion ? 0 : 1;
  return {
    craft: DEFAULT_CRAFT.name,
    livery: 'factory',
    start: 'air',
    view: 'cockpit',
    weather: DEFAULT_WEATHER,
    wind: 'weather',
    assist: 'auto',
    quality: 'auto',
    hour: GOLDEN_HOUR,
    timeSpeed: 0,
    fieldOfView: 64,
    cameraTilt: 25,
    showSticks: false,
    rates: DEFAULT_RATES,
    speedEffects: motion,
    shake: motion,
    showHud: true,
    showMinimap: true,
    showLift: false,
    quietFlight: false,
    hudScale: 1,
    units: 'metric',
    muted: false,
    volume: 1,
    engineVolume: 1,
    effectsVolume: 1,
    musicVolume: 1,
    rumble: true,
    mouse: 'free',
    mouseSideways: 'yaw',
    devices: {},
  };
}
