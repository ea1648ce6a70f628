// A run as a link that is short enough for a chat message, and back.
import { Vector3 } from 'three';
import { WORLD_UP } from '../camera/axis-camera';
import type { City } from '../city/city';
import { courseOf } from '../game/courses/course';
import { type Gate, gateAt } from '../game/courses/gates';
import { planRound } from '../game/courses/pad-round';
import { AS_FLOWN, type Precision, Recorder } from '../game/recorder';
import { printOf, type Run } from '../game/run';
import { facingAlong, PER_UNIT, poseAt, type Track } from '../game/track';
import { packedRun } from '../storage/packed-run';
import { checkRun } from '../storage/run-format';
import { readRunFragment, runFragment } from '../storage/run-link';

/** In characters. Discord turns a message of over 2,000 into an attachment, and a few words go with the link. */
export const LONGEST_LINK = 1900;

/** With the recording's own error, a ghost stays within a metre of the flight. */
const METRES = 1 - AS_FLOWN.metres;
/** A quaternion's grain that leaves nothing of it. The ghost then faces along its path. */
const NO_ATTITUDE = PER_UNIT;
/** Tried in turn until the link fits. Only the ghost's attitude ever gives way further. */
const COARSER: readonly Precision[] = [
  { grain: [4, 4], metres: METRES, degrees: 10 },
  { grain: [4, 10], metres: METRES, degrees: 25 },
  { grain: [4, NO_ATTITUDE], metres: METRES, degrees: 180 },
];
/** In keys. A longer track would keep the page waiting, and still not fit. */
const MOST_THINNED = 2500;
/** In metres, for gates that are known only from the way that was flown through them. */
const GUESSED = { ring: 16, pad: 10, hover: 2 } as const;

const unturned = (key: Track[number]): number[] => [...key.slice(0, 4), 0, 0, 0, PER_UNIT];

/** `site` is the game's own address. A run that cannot be made to fit is sent as it was recorded. */
export async function challengeLink(run: Run, site: string): Promise<string> {
  const print = printOf(run.gates);
  const linkWith = async (track: Track, { grain }: Precision): Promise<string> =>
    site + (await runFragment(packedRun({ ...run, print, grain, track })));
  const whole = await linkWith(run.track, AS_FLOWN);
  if (whole.length <= LONGEST_LINK || run.track.length > MOST_THINNED) return whole;
  for (const precision of COARSER) {
    const track = precision.grain[1] === NO_ATTITUDE ? run.track.map(unturned) : run.track;
    const link = await linkWith(Recorder.of(track).sparseTrack(precision), precision);
    if (link.length <= LONGEST_LINK) return link;
  }
  return whole;
}

function gatesOf(
  { mode, craft, course, splits, track }: Omit<Run, 'gates'>,
  print: string,
  city: City,
): readonly Gate[] {
  if (splits.length === 0) return [];
  const planned = mode === 'race' ? courseOf(city, craft, course).gates : planRound(city, course).pads;
  if (printOf(planned) === print) return planned;
  // The city no longer has that course.
  return splits.map((split) => {
    const { position, n } = poseAt(track, split);
    if (mode === 'race') return gateAt(position, new Vector3().sub(n), GUESSED.ring);
    return gateAt(position.addScaledVector(WORLD_UP, -GUESSED.hover), WORLD_UP, GUESSED.pad);
  });
}

/** Nothing, if the fragment is not meant to hold a run. */
export async function readChallenge(fragment: string, cityNamed: (name: string) => City): Promise<Run | undefined> {
  const read = await readRunFragment(fragment);
  if (!read || 'gates' in read) return read;
  const { print, grain, ...rest } = read;
  const flown = { ...rest, track: grain[1] === NO_ATTITUDE ? facingAlong(read.track) : read.track };
  const run = { ...flown, gates: gatesOf(flown, print, cityNamed(read.city)) };
  checkRun(run);
  return run;
}
