import { MathUtils } from 'three';

/** A measure costs nothing up to `good`, and from `bad` on, the share `cost` of what the others leave. */
interface Standard {
  readonly good: number;
  readonly bad: number;
  readonly cost: number;
}

/** A flaw that costs a smaller share is not mentioned. */
const WORTH_A_WORD = 0.05;

export function costOf(measure: number, { good, bad, cost }: Standard): number {
  return cost * MathUtils.clamp(MathUtils.inverseLerp(good, bad, measure), 0, 1);
}

/** The score is 0..100, and the flaw is what cost the most. No measure can make up for another, as with an instructor. */
export function graded<Flaw extends string>(
  standards: Record<Flaw, Standard>,
  measures: Partial<Record<Flaw, number>>,
): { score: number; flaw?: Flaw } {
  const costs = (Object.entries(measures) as [Flaw, number][])
    .map(([flaw, measure]) => ({ flaw, cost: costOf(measure, standards[flaw]) }))
    .sort((a, b) => b.cost - a.cost);
  return {
    flaw: costs[0].cost > WORTH_A_WORD ? costs[0].flaw : undefined,
    score: Math.round(costs.reduce((left, { cost }) => left * (1 - cost), 100)),
  };
}
