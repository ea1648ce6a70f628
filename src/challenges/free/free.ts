import { findStart } from '../../sim/start';
import { type ChallengeKind, NO_REFEREE } from '../challenge';

export const FREE_FLIGHT: ChallengeKind = {
  mode: 'free',
  label: 'Free',
  takesStart: true,
  plan: ({ city, craft, start, place }) => ({
    start: findStart(city, craft, start, place),
    referee: () => NO_REFEREE,
  }),
};
