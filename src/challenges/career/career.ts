import { Vector3 } from 'three';
import { gateAt } from '../../courses/gates';
import { Line } from '../../courses/line';
import type { ChallengeKind } from '../challenge';
import { GateRun, startOf } from '../gate-run';
import { CAREER_MODE } from '../modes';
import { RACE } from '../race/race';
import { CHAPTERS } from './chapters/list';
import type { Stage } from './stage';

function kindFor(stage: Stage): ChallengeKind {
  const line = new Line(stage.objective.way.map((point) => new Vector3(...point)));
  const distances = line.distances.slice(1);
  const gates = distances.map((along) => gateAt(line.pointAt(along), line.directionAt(along), 20));
  const route = { line, gates, distances };
  return {
    mode: CAREER_MODE,
    label: stage.label,
    stage,
    contest: {
      rules: 1,
      measure: 'seconds',
      gates: RACE.contest?.gates && { ...RACE.contest.gates, plan: () => gates },
    },
    plan: ({ city }) => ({
      start: { pose: startOf(route) },
      ...{ wind: 0, blurb: stage.briefing, gates, medals: stage.medals },
      referee: (arena) => new GateRun(route, arena, city, (share) => arena.split(share)),
    }),
  };
}

export const STAGE_KINDS = CHAPTERS.flatMap((chapter) =>
  chapter.stages.map((stage) => ({ ...stage, chapter, land: chapter.land })),
).map((stage, i) => kindFor({ ...stage, number: i + 1, label: 'Race' }));
