import type { Run } from '../../challenges/run';
import type { AllParts } from './parts';

const NOT_LOADED = 'A link cannot be made until the game has loaded. Check the connection, or save the run to a file.';

/** Nothing, and a notice, if the code that makes links cannot be fetched. */
export async function linkTo(run: Run, { platform, notices, planner }: AllParts): Promise<string | undefined> {
  const links = await import('../sharing/challenge-link').catch(() => notices.tell(NOT_LOADED));
  return links?.challengeLink(run, platform.site(), planner);
}
