// A written way down to a runway or a strip, with the engine or without it. The landing's grade is the score.
import type { Vector3 } from 'three';
import type { Line } from '../../../courses/line';
import { lineThrough } from '../../../courses/way';
import type { Controls } from '../../../flight/controls';
import { energyHeight } from '../../../sim/speeds';
import { gradeArrival, type Touchdown } from '../../../sim/touchdown';
import { distanceToRect, middleX, middleZ } from '../../../world/bounds';
import type { Geography } from '../../../world/geography';
import { ApproachReferee, STOPPING, WRECK_SHOWN } from '../../approach/referee';
import type { Arena, Challenge, Referee } from '../../challenge';
import { poseOn } from '../../gate-run';
import { guideAlong } from '../../guide-line';
import type { Strip } from '../../props';
import { spotScore } from '../../soaring/spot-landing';
import type { Phrase, Status } from '../../status';
import type { Objective } from '../stage';
import { merit, type StageRules } from './rules';

/** In metres: the wheels' furthest from a strip's middle line. From `bad` on, it costs the share `cost`. */
const STRAYING = { good: 2.5, bad: 10, cost: 0.3 } as const;
/** In metres before its end, the way is no longer drawn, so that nothing lies over the place to land. */
const SHORT_FINAL = 250;
/** In metres. */
const LOOK_AHEAD = 350;
/** In metres of way. A longer one begins at cruise. */
const LONGEST_APPROACH = 2600;
/** Height to spare, as shares of the way that is left. Outside them the pilot is told. */
const MARGIN = { low: 0.012, high: 0.035 } as const;
/** As a share of the approach speed. Below it, a glide is too slow to be stretched. */
const TOO_SLOW = 0.92;
/** So fast and so far out, spare energy will bleed away by itself, and the flaps could not yet be lowered. */
const FAST_AND_FAR = { pace: 1.3, metres: 2000 } as const;
/** In seconds. The task is spelt out for so long. */
const TOLD = 8;
const ON_FINAL: Phrase = ['Steer to keep the green mark on the runway’s bars'];
const ON_THE_WAY: Phrase = ['Follow the blue line down'];
const BRAKING: Phrase = ['Brake ', { control: 'brake' }, ', and keep straight'];

class StripReferee implements Referee {
  private touchdown?: Touchdown;

  constructor(
    private readonly aim: Vector3,
    private readonly arena: Arena,
    private readonly land: Geography,
    private readonly strip: Strip,
  ) {}

  get status(): Status {
    const {
      arena: { player, controls },
      touchdown,
    } = this;
    const phrase = controls.thrust > 0 ? STOPPING : BRAKING;
    return player.arrival ? { touchdown, advice: { phrase } } : { target: this.aim };
  }

  judge(): void {
    const { arena, strip } = this;
    const { wreck, arrival } = arena.player;
    if (wreck && wreck.age > WRECK_SHOWN) arena.fail('Crashed');
    if (!arrival) return;
    const { position, reach } = arrival;
    const graded = gradeArrival(this.land, arrival);
    const isEastward = strip.maxX - strip.minX > strip.maxZ - strip.minZ;
    const [middle, least, most] = isEastward
      ? [middleZ(strip), reach.minZ, reach.maxZ]
      : [middleX(strip), reach.minX, reach.maxX];
    const cost = STRAYING.cost * (1 - merit(Math.max(middle - least, most - middle), STRAYING));
    const flaw = cost > 1 - graded.score / 100 ? 'wide' : graded.flaw;
    this.touchdown = { ...graded, flaw, score: Math.round(graded.score * (1 - cost)) };
    if (distanceToRect(strip, position.x, position.z) > 0 || position.y < strip.level)
      arena.fail(`Landed off ${strip.name}`);
    else if (distanceToRect(strip, reach.minX, reach.minZ) + distanceToRect(strip, reach.maxX, reach.maxZ) > 0)
      arena.fail(`Ran off ${strip.name}`);
    else if (arrival.isOver) arena.finish(this.touchdown.score);
  }
}

/** Shows the way down, and stops the engine when its time has come. The landing itself is another referee's. */
class Descent implements Referee {
  private along = 0;
  private hasFailed = false;

  constructor(
    private readonly landing: Referee,
    private readonly arena: Arena,
    private readonly line: Line,
    private readonly failsAfter = Infinity,
  ) {}

  readonly limit = (controls: Controls): Controls => (this.hasFailed ? { ...controls, thrust: 0 } : controls);

  get status(): Status {
    const {
      line,
      along,
      hasFailed,
      arena: { aids, player, elapsed },
    } = this;
    const { status } = this.landing;
    const end = line.length - SHORT_FINAL;
    const atFirst = (phrase: Phrase): Status['advice'] => (elapsed < TOLD ? { phrase } : undefined);
    if (player.arrival || aids.flare || along > end) return status;
    // A runway's own marks show a powered glide path, which is too shallow for a craft with no engine.
    if (aids.final && !hasFailed) return { ...status, advice: atFirst(ON_FINAL) };
    const guide = guideAlong({ line, gates: [], distances: [end] }, along);
    return {
      ...status,
      // The straight way to the runway may lead through a hill.
      target: line.pointAt(Math.min(line.length, along + LOOK_AHEAD)),
      markers: { shape: 'ring', gates: [], endsAtLast: false, guide },
      advice: hasFailed ? { phrase: this.glideAdvice } : atFirst(ON_THE_WAY),
    };
  }

  judge(...events: Parameters<Referee['judge']>): void {
    const { arena } = this;
    this.along = this.line.locate(arena.player.motion.pose.position, this.along);
    if (!this.hasFailed && arena.elapsed >= this.failsAfter) {
      this.hasFailed = true;
      arena.call('fault', 'Engine failure');
    }
    this.landing.judge(...events);
  }

  /** By the height that the craft has, with its speed traded for more. */
  private get glideAdvice(): Phrase {
    const { motion, instruments } = this.arena.player;
    const { pace = 1, airspeed = 0, flaps } = instruments ?? {};
    if (pace < TOO_SLOW) return ['Too slow: lower the nose, and glide at ', { speed: airspeed / pace }];
    const left = this.line.length - this.along;
    const spare =
      motion.pose.position.y - this.line.pointAt(this.along).y + energyHeight(airspeed) - energyHeight(airspeed / pace);
    if (spare < -MARGIN.low * left) return ['Low: keep the flaps up, and glide at ', { speed: airspeed / pace }];
    if (spare < MARGIN.high * left || (pace > FAST_AND_FAR.pace && left > FAST_AND_FAR.metres))
      return ['Glide down the blue line'];
    return flaps === undefined || flaps === 1
      ? ['High: weave to lose height']
      : ['High: lower the flaps ', { control: 'flapsDown' }];
  }
}

export function landing(objective: Objective<'landing' | 'engine-failure'>): StageRules {
  const { way, strip } = objective;
  const failsAfter = objective.kind === 'engine-failure' ? objective.after : undefined;
  return {
    label: failsAfter === undefined ? 'Landing' : 'Engine failure',
    measure: 'points',
    props: { strip },
    plan({ city: { geography }, craft }): Challenge {
      const { line } = lineThrough(way, craft.handling.spacing);
      const aim = line.pointAt(line.length);
      const landingIn = (arena: Arena): Referee =>
        strip
          ? new StripReferee(aim, arena, geography, strip)
          : new ApproachReferee(aim, arena, geography, craft.soars ? spotScore : undefined);
      return {
        start: { pose: poseOn(line, 0), isLanding: line.length < LONGEST_APPROACH && failsAfter === undefined },
        line,
        referee: (arena) => new Descent(landingIn(arena), arena, line, failsAfter),
      };
    },
  };
}
