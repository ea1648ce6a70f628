// Makes each stage a kind of challenge, so that it has ghosts, replays, records and links like any other contest.
import type { Challenge, ChallengeKind } from '../challenge';
import { CAREER_MODE } from '../modes';
import { CHAPTERS } from './chapters/list';
import { ceiling } from './kinds/ceiling';
import { delivery } from './kinds/delivery';
import { figures } from './kinds/figures';
import { follow } from './kinds/follow';
import { landing } from './kinds/landing';
import { photograph } from './kinds/photograph';
import { race } from './kinds/race';
import type { StageRules } from './kinds/rules';
import { skim } from './kinds/skim';
import { soaring } from './kinds/soaring';
import type { Chapter, Objective, StageData, StageKind } from './stage';

const RULES: { [Kind in StageKind]: (objective: Objective<Kind>) => StageRules } = {
  ...{ race, ceiling, follow, delivery, photograph, figures, skim, soaring, landing },
  'engine-failure': landing,
};

const rulesFor = <Kind extends StageKind>(objective: Objective<Kind>): StageRules => RULES[objective.kind](objective);

export function stageKind(data: StageData, chapter: Chapter, number: number): ChallengeKind {
  const { label, plan, ...contest } = rulesFor(data.objective);
  const { weather, wind = 0, medals, tips, briefing: blurb, rules = 1 } = data;
  return {
    mode: CAREER_MODE,
    label,
    stage: { ...data, chapter, number, label, land: chapter.land },
    contest: { ...contest, rules, windOn: () => wind, weatherOn: () => weather },
    plan: (setup): Challenge => ({ tips, ...plan(setup, medals), weather, wind, medals, blurb }),
  };
}

export const STAGE_KINDS = CHAPTERS.flatMap((chapter) => chapter.stages.map((data) => ({ data, chapter }))).map(
  ({ data, chapter }, i) => stageKind(data, chapter, i + 1),
);
