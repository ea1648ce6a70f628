// One sentence on a landing. The grade names what went wrong at the ground; this looks back up the approach for why.
import { MathUtils } from 'three';
import { approachSpeedOf } from '../../sim/speeds';
import type { Flaw } from '../../sim/touchdown';
import { RUNWAY_WIDTH } from '../../world/airfields';
import { distanceText, speedText, UNITS } from '../hud/readouts';
import type { Point, Trace } from './trace';

type Units = keyof typeof UNITS;
type Cause = (typeof SUSPECTS)[keyof typeof SUSPECTS][number];

/** In metres: the height by which an approach should be steady, and how far before the bars it is judged. */
const GATE = { height: 10, out: 300 } as const;
/** What is worth blaming: shares of the approach speed, metres, m/s, power from 0 to 1, and radians. */
const LIMITS = {
  fast: 1.1,
  slow: 0.88,
  high: 7,
  low: -4,
  aside: 4,
  steep: 3,
  level: 0.35,
  levelAbove: 2,
  power: 0.15,
  fullPower: 0.9,
  bank: MathUtils.degToRad(12),
} as const;
/** In seconds before the wheels touch. */
const LAST_MOMENT = 1.5;
/** A stall counts only among so many of the last points before the touch. */
const LAST_POINTS = 25;
/** Of the sink on final. Slower than this, the flare has begun. */
const FLARED = 0.8;

/** For each flaw, the causes that could lie behind it, the earliest first. Even a good landing may have come of a fast approach. */
const SUSPECTS = {
  hard: ['stalled', 'slow', 'steep', 'flaredHigh', 'pushed', 'flaredLate'],
  bounced: ['fast', 'steep', 'flaredHigh', 'flaredLate'],
  fast: ['high', 'fast', 'fastDown'],
  powered: ['powered'],
  drifting: ['sideways'],
  wide: ['aside', 'swerved'],
  short: ['stalled', 'slow', 'low', 'short'],
  long: ['high', 'fast', 'floatedOnPower', 'flaredHigh', 'heldOff'],
  missed: ['stalled', 'beside', 'slow', 'low', 'short', 'high', 'fast', 'heldOff'],
  ranOff: ['ranOffSide', 'high', 'fast', 'unbraked', 'rolledInto'],
  crash: [
    'stalled',
    'beside',
    'dived',
    'slow',
    'low',
    'banked',
    'obstacle',
    'short',
    'steep',
    'flaredHigh',
    'pushed',
    'flaredLate',
  ],
  flawless: ['fast'],
  none: ['climbedAway', 'beside', 'high', 'fast', 'floatedOnPower', 'wentRound'],
} as const satisfies Record<Flaw | 'crash' | 'flawless' | 'none', readonly string[]>;

/** Each is a sentence, or false where the flight does not bear it out. */
function causesOf(
  { points, end, runway, ending, touchdown }: Trace,
  units: Units,
): Record<Cause, string | false | undefined> {
  const length = (metres: number): string => distanceText(Math.abs(metres), units);
  const rate = (sink: number): string => `${UNITS[units].climb.text(sink)} ${UNITS[units].climb.name}`;
  const side = ({ right }: Point): string => `${length(right)} ${right > 0 ? 'right' : 'left'} of the centreline`;
  const flown = points.slice(0, end + 1);
  const [touch, last] = [points[end], points[points.length - 1]];
  const outAt = flown.find(({ long }) => long > -GATE.out) ?? touch;
  // The first time down through that height, since a balloon may climb back above it.
  const lowered = flown
    .slice(0, -1)
    .find(({ up, long }) => up <= GATE.height && long > Math.min(0, touch.long) - GATE.out);
  const gate = ending === 'none' ? outAt : (lowered ?? flown[Math.max(0, end - 1)]);
  const flare = flown.slice(flown.indexOf(gate), -1);
  const lately = flown.filter(({ time }) => time > touch.time - LAST_MOMENT);

  const approach = approachSpeedOf(gate);
  const off = ({ airspeed }: Point): string => speedText(Math.abs(airspeed - approach), units);
  const hold = `hold ${speedText(approach, units)}`;
  const sink = touchdown?.sinkRate ?? touch.sink;
  const hit = `${ending === 'crash' ? 'hit' : 'touched'} at ${rate(sink)}`;
  const isLong = runway !== undefined && touch.long > GATE.out / 4;
  const floated = ending === 'none' ? 'never touched down' : `floated ${length(touch.long)} past the bars`;
  const overshot = ending === 'none' ? floated : `landed ${length(touch.long)} long`;
  const stall = flown.slice(-LAST_POINTS).find(({ nearnessToStall, up }) => nearnessToStall >= 1 && up > 1);
  const levelled = flare.findLast(({ sink, up }) => sink < LIMITS.level && up > LIMITS.levelAbove);
  const peak =
    levelled && Math.max(...flare.slice(flare.findIndex(({ sink }) => sink < LIMITS.level)).map(({ up }) => up));
  const flared = flare.find((point) => point.sink < FLARED * gate.sink);
  const widest = points.slice(end).reduce((a, b) => (Math.abs(b.right) > Math.abs(a.right) ? b : a));
  const power = Math.max(...(ending === 'none' ? flare : flare.slice(flare.length / 2)).map(({ power }) => power));
  const isGlider = touch.airbrakes !== undefined;
  const slowDown = isGlider ? 'open the airbrakes' : 'close the throttle';
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const isBeside = (point: Point): boolean => runway !== undefined && Math.abs(point.right) > RUNWAY_WIDTH / 2;
  const swerved = `You swerved ${side(widest)} on the ground: keep steering, gently, until you have stopped.`;

  return {
    stalled:
      stall &&
      `The wing stalled ${length(stall.up)} up, at ${speedText(stall.airspeed, units)}: ${hold} until the flare.`,
    slow:
      gate.pace < LIMITS.slow &&
      `You were ${off(gate)} slow on final, ${touch.long < -GATE.out / 4 ? `so it sank ${length(touch.long)} short of the bars` : 'which left too little lift to flare'}: ${hold}.`,
    fast:
      // Into a wind some more speed is right, and costs no runway.
      Math.min(gate.pace, gate.velocity.length() / approach) > LIMITS.fast &&
      `You were ${off(gate)} fast on final, so it ${runway && touch.long > RUNWAY_WIDTH / 2 ? floated : 'came down too fast'}: ${hold}.`,
    fastDown: `You touched down ${off(touch)} over the approach speed: ${slowDown} as you flare.`,
    high:
      runway &&
      outAt.high > LIMITS.high &&
      `You were ${length(outAt.high)} above the path on short final, so you ${isLong ? overshot : 'dived and gained speed'}: come down to two white lights early.`,
    low:
      runway &&
      outAt.high < LIMITS.low &&
      touch.long < 0 &&
      `You were ${length(outAt.high)} below the path, and came down ${length(touch.long)} short of the bars: ${isGlider ? 'shut the airbrakes until two lights are white' : 'climb back to two white lights'}.`,
    short:
      touch.long < (ending === 'crash' ? (runway?.from ?? 0) : 0) &&
      `You came down ${length(touch.long)} short of the bars: keep the green mark on them until the flare.`,
    dived:
      touch.sink > 2 * LIMITS.steep &&
      `You dived into the ground at ${rate(touch.sink)}: follow the 3° path down, and then flare.`,
    steep:
      gate.sink > LIMITS.steep &&
      `You were still sinking at ${rate(gate.sink)} when ${length(gate.up)} up, too steep to flare from: settle on the 3° path sooner.`,
    flaredHigh:
      peak !== undefined &&
      `You raised the nose too much, levelled off ${length(peak)} up and ${isLong && sink < 1 ? floated : 'dropped from there'}: pull only as far as the amber marks.`,
    pushed:
      flared &&
      flared.up > LIMITS.levelAbove &&
      lately[0].sink < FLARED * touch.sink &&
      `You let the nose drop in the last ${length(Math.max(1, lately[0].up))}, and ${hit}: hold it up until the wheels touch.`,
    flaredLate: `You flared ${flared ? 'too little' : 'too late'}, and ${hit}: raise the nose with the amber marks, from about ${length(6)}.`,
    powered: `The throttle was still at ${percent(touch.power)} when you touched: close it as the flare begins.`,
    floatedOnPower:
      power > LIMITS.power &&
      `You kept ${percent(power)} power on over the runway, so it ${floated}: close the throttle as the flare begins.`,
    heldOff: `You held it off too long, and ${floated}: let it keep sinking gently.`,
    sideways: 'You touched down moving sideways: level the wings, and point the nose along the runway with rudder.',
    aside:
      Math.abs(touch.right) > LIMITS.aside &&
      `You drifted, and touched ${side(touch)}: line up early, and keep correcting.`,
    beside:
      isBeside(touch) &&
      // One who came down well short had a greater fault than the line.
      (ending === 'none' || touch.long > (runway?.from ?? 0) - RUNWAY_WIDTH) &&
      `You ended up ${side(touch)}: line up early, and keep the green mark between the blue ones.`,
    banked:
      Math.abs(touch.bank) > LIMITS.bank &&
      `You met the ground in a ${Math.round(Math.abs(MathUtils.radToDeg(touch.bank)))}° bank: level the wings before the flare.`,
    swerved,
    ranOffSide: isBeside(widest) && swerved,
    rolledInto: `You rolled into something at ${speedText(last.velocity.length(), units)}: ${slowDown} and brake once you are down.`,
    obstacle:
      touch.height > LIMITS.levelAbove &&
      `You flew into something ${length(touch.height)} above the ground: keep to the centreline and the 3° path, which are clear.`,
    unbraked:
      runway &&
      last.long > runway.to - RUNWAY_WIDTH &&
      `You were still doing ${speedText(last.velocity.length(), units)} at the runway’s end: ${slowDown} and brake once you are down.`,
    climbedAway:
      last.power > LIMITS.fullPower &&
      last.sink < 0 &&
      'You went around, which is the right choice whenever an approach looks wrong: try again, and be steady earlier.',
    wentRound: `You never came down to the runway: keep the green mark on the two big bars, with ${isGlider ? 'the airbrakes open' : 'little power'}.`,
  };
}

function flawOf({ ending, isCrash, runway, touchdown }: Trace): keyof typeof SUSPECTS {
  if (!touchdown) return ending === 'crash' ? ending : 'none';
  if (runway && !touchdown.runway) return 'missed';
  return isCrash && touchdown.flaw !== 'hard' && touchdown.flaw !== 'bounced'
    ? 'ranOff'
    : (touchdown.flaw ?? 'flawless');
}

export function explain(trace: Trace, units: Units): string {
  const causes = causesOf(trace, units);
  const sentence = SUSPECTS[flawOf(trace)].map((cause) => causes[cause]).find(Boolean);
  return sentence || `Nothing to improve: a soft touch, at the right speed${trace.runway ? ', on the bars' : ''}.`;
}
