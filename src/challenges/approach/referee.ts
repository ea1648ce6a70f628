import type { Vector3 } from 'three';
import { gradeArrival, isOnRunway, type Touchdown } from '../../sim/touchdown';
import type { Geography } from '../../world/geography';
import type { Arena, Referee } from '../challenge';
import type { Phrase, Status } from '../status';

/** In seconds: a wreck is watched for this long before the results. */
export const WRECK_SHOWN = 1;
export const STOPPING: Phrase = ['Close the throttle ', { control: 'reverse' }, ' and brake ', { control: 'brake' }];
const AIRBRAKING: Phrase = ['Open the airbrakes fully ', { control: 'reverse' }, ' to brake'];

export class ApproachReferee implements Referee {
  private touchdown?: Touchdown;

  constructor(
    private readonly aim: Vector3,
    private readonly arena: Arena,
    private readonly land: Geography,
    private readonly scoreOf = ({ score }: Touchdown): number => score,
  ) {}

  get status(): Status {
    const { touchdown } = this;
    const { arrival, craft } = this.arena.player;
    const next = arrival ? { advice: { phrase: craft.soars ? AIRBRAKING : STOPPING } } : { target: this.aim };
    return { touchdown, isApproach: true, ...next };
  }

  judge(): void {
    const { arena, land } = this;
    const { wreck, arrival } = arena.player;
    if (wreck && wreck.age > WRECK_SHOWN) arena.fail('Crashed');
    if (!arrival) return;
    this.touchdown = gradeArrival(land, arrival);
    if (!this.touchdown.runway) arena.fail('Landed off the runway');
    else if (!isOnRunway(land, arrival)) arena.fail('Ran off the runway');
    else if (arrival.isOver) arena.finish(this.scoreOf(this.touchdown));
  }
}
