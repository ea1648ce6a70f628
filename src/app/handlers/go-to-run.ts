import type { Run } from '../../challenges/run';
import { whyUnranked } from '../wording';
import type { Parts } from './parts';

/** Goes to the title with a run's course chosen, and says so if the run is no longer ranked. */
export function goToRun({ session, flow, notices }: Parts, run: Run): void {
  session.goTo(run);
  flow.stack.reset();
  if (session.choice.unranked) notices.announce(whyUnranked(run), () => session.choice.unranked === run);
}
