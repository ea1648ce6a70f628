// A run as a link that is short enough for a chat message, and back. It is fetched when a link is first made or opened.
import { type Entry, passingTimes, printOf, type Run } from '../../challenges/run';
import type { Gate } from '../../courses/gates';
import { isSmall } from '../../courses/handling';
import { craftNamed } from '../../crafts/catalogue';
import { AS_FLOWN, type Precision, thinned } from '../../sim/recorder';
import { facingAlong, PER_UNIT, poseAt, type Track } from '../../sim/track';
import { packedRun } from '../../storage/packed-run';
import { checkRun, contestIn } from '../../storage/run-format';
import { LONGEST_LINK } from '../../storage/run-fragment';
import { readRunFragment, runFragment } from '../../storage/run-link';
import type { City } from '../../world/city';
import type { Destination } from '../../world/lands';
import type { Planner } from '../planning/planner';

/** With the recording's own error, a ghost stays within a metre of the flight. */
const METRES = 1 - AS_FLOWN.metres;
/** A quaternion's grain that leaves nothing of it. The ghost then faces along its path. */
const NO_ATTITUDE = PER_UNIT;
/** Tried in turn until the link fits. Its place always holds to the metre, and only its attitude gives way. */
const COARSER: readonly Precision[] = [
  { grain: [4, 4], metres: METRES, degrees: 10 },
  { grain: [4, 10], metres: METRES, degrees: 25 },
  { grain: [4, NO_ATTITUDE], metres: METRES, degrees: 180 },
  { grain: [5, NO_ATTITUDE], metres: METRES, degrees: 180 },
  { grain: [6, NO_ATTITUDE], metres: METRES, degrees: 180 },
];
/** In keys. A longer track would keep the player waiting, and still not fit. */
const MOST_THINNED = 2500;

/** For a small craft, whose ghost must keep within half a metre to stay out of the walls. */
function halved({ grain: [position, turn], metres, degrees }: Precision): Precision {
  return { grain: [Math.ceil(position / 2), turn], metres: metres / 2, degrees };
}

const unturned = (key: Track[number]): number[] => [...key.slice(0, 4), 0, 0, 0, PER_UNIT];

/** `site` is the game's own address. A run that cannot be made to fit is sent as short as it can be. */
export async function challengeLink(run: Run, site: string, planner?: Planner): Promise<string> {
  const { city, land } = run;
  const print = printOf(run.gates);
  const linkWith = async (track: Track, { grain }: Precision): Promise<string> =>
    site + (await runFragment(packedRun({ ...run, print, grain, track })));
  let shortest = await linkWith(run.track, AS_FLOWN);
  const coarser = isSmall(craftNamed(run.craft)) ? COARSER.map(halved) : COARSER;
  for (const precision of run.track.length > MOST_THINNED ? [] : coarser) {
    if (shortest.length <= LONGEST_LINK) break;
    const track = precision.grain[1] === NO_ATTITUDE ? run.track.map(unturned) : run.track;
    const sparse = await planner?.ask({ task: 'thinning', destination: { city, land }, input: [track, precision] });
    const link = await linkWith(sparse ?? thinned(track, precision), precision);
    if (link.length < shortest.length) shortest = link;
  }
  return shortest;
}

function gatesOf(run: Omit<Run, 'gates'>, print: string, city: City): readonly Gate[] {
  const { gates } = contestIn(run);
  if (!gates) return [];
  const craft = craftNamed(run.craft);
  const planned = gates.plan(city, craft, run.course);
  // Otherwise the city no longer has that course.
  return printOf(planned) === print
    ? planned
    : passingTimes(run).map((time) => gates.guess(poseAt(run.track, time), craft));
}

/** Nothing, if the fragment is not meant to hold a run. `prepare` is given the chance to plan its course first. */
export async function readChallenge(
  fragment: string,
  cityAt: (destination: Destination) => City,
  prepare?: (contest: Entry) => Promise<void>,
): Promise<Run | undefined> {
  const read = await readRunFragment(fragment);
  if (!read || 'gates' in read) return read;
  await prepare?.(read);
  const { print, grain, ...rest } = read;
  const flown = { ...rest, track: grain[1] === NO_ATTITUDE ? facingAlong(read.track) : read.track };
  const run = { ...flown, gates: gatesOf(flown, print, cityAt(read)) };
  checkRun(run);
  return run;
}
