// Keeping station behind a leader, who flies a written way.
import { STEP } from '../../../core/constants';
import { counted } from '../../../core/counted';
import { type Course, eased } from '../../../courses/course';
import { scaleOf } from '../../../courses/handling';
import { Line } from '../../../courses/line';
import { speedsAlong, timesAlong } from '../../../courses/pace';
import { planned } from '../../../courses/plans';
import { lineThrough } from '../../../courses/way';
import type { Craft } from '../../../crafts/craft';
import type { Actor, ActorEvent } from '../../../sim/actor';
import { paceTrack } from '../../../sim/pace-track';
import { raised } from '../../../sim/start';
import type { Track } from '../../../sim/track';
import { CRASH_TIME } from '../../../sim/wreck';
import type { City } from '../../../world/city';
import type { Arena, Challenge, Referee } from '../../challenge';
import { poseOn } from '../../gate-run';
import { guideAlong } from '../../guide-line';
import type { Phrase, Status } from '../../status';
import type { Objective } from '../stage';
import { FULL_MARKS, merit, moodOf, type StageRules } from './rules';

// Every length here shrinks by the craft's scale.

/** In metres behind the leader, along its way: where the player begins, and is put back. */
export const STATION = 36;
/** In metres. Full marks are earned within `good` of the leader, and off its way by no more than the second `good`. */
const BEHIND = { good: 50, bad: 230 } as const;
const ASIDE = { good: 5, bad: 80 } as const;
const AHEAD = { good: 0, bad: 30 } as const;
/** So many seconds with no marks, and the leader is lost. */
const LOST = 12;
/** In seconds: the task is spelt out for the first, and the count to losing the leader is shown after the second. */
const TOLD = { task: 6, lost: 2 } as const;
const TO_RETRY = 'Point at the red leader, and speed up as soon as it pulls away';
/** A crash is a way to catch up, so it takes this share of the points. */
const CRASH_SHARE = 0.12;
/** The leader is this much slower than a racer, so that a follower can always gain on it. */
const SPARE = 0.88;

interface Lead extends Pick<Course, 'line' | 'speeds' | 'distances'> {
  readonly seconds: number;
}

/** The whole way, and the leader's part of it. */
function planLead({ way, speed }: Objective<'follow'>, city: City, craft: Craft): { whole: Line; lead: Lead } {
  const handling = eased(craft.handling, 1, city);
  const { line: whole } = lineThrough(way, handling.spacing);
  const first = whole.indexAt(STATION * scaleOf(craft));
  const line = new Line(whole.points.slice(first));
  // A racer sets off from rest, and the leader does not.
  const racing = speedsAlong(whole, city, handling);
  const launched = racing.findIndex((each, i) => SPARE * each >= speed || each > racing[i + 1]);
  const speeds = racing.map((_, i) => Math.min(speed, SPARE * racing[Math.max(i, launched)])).slice(first);
  return {
    whole,
    lead: { line, speeds, distances: [line.length], seconds: timesAlong(line, speeds)[speeds.length - 1] },
  };
}

function leadOf(objective: Objective<'follow'>, city: City, craft: Craft): ReturnType<typeof planLead> {
  return planned(city, JSON.stringify([craft.name, objective]), () => planLead(objective, city, craft));
}

class FollowReferee implements Referee {
  private points = 0;
  private secondsLost = 0;
  private secondsOnStation = 0;
  /** Along the way, in metres. */
  private readonly along = { own: 0, leader: 0 };
  private readonly scale: number;

  constructor(
    private readonly arena: Arena,
    private readonly leader: Actor,
    private readonly line: Line,
    private readonly seconds: number,
    city: City,
  ) {
    const { player } = arena;
    this.scale = scaleOf(player.craft);
    this.along.leader = STATION * this.scale;
    const resume = (): void => {
      this.along.own = this.along.leader - STATION * this.scale;
      const speed = leader.motion.velocity.length();
      player.placeSafely(raised(poseOn(line, this.along.own), city, player.physics), { speed }, 1);
    };
    player.recovery = { seconds: CRASH_TIME.onCourse, isAtSpeed: true, resume };
  }

  get status(): Status {
    const { arena, line, along, scale, seconds, share, advice } = this;
    const wake = guideAlong({ line, gates: [], distances: [along.leader] }, along.own, scale);
    const onStation = `On station for ${Math.round((100 * this.secondsOnStation) / seconds)}% of the way`;
    const { crashes } = arena.player;
    return {
      target: this.leader.figure.pose.position,
      markers: { shape: 'ring', gates: [], endsAtLast: false, guide: wake },
      score: { points: this.points, secondsLeft: seconds - arena.elapsed },
      gauge: { label: this.standing, share, mood: moodOf(share) },
      advice: advice && { phrase: advice },
      summary: [onStation, crashes > 0 && counted(crashes, 'crash', 'crashes'), this.secondsLost > LOST && TO_RETRY]
        .filter(Boolean)
        .join(' · '),
    };
  }

  judge(events: readonly ActorEvent['type'][]): void {
    const { arena, line, along, seconds } = this;
    along.leader = line.locate(this.leader.motion.pose.position, along.leader);
    along.own = line.locate(arena.player.motion.pose.position, along.own);
    const { share } = this;
    this.points += (FULL_MARKS * share * STEP) / seconds;
    this.secondsOnStation += share === 1 ? STEP : 0;
    this.secondsLost = share > 0 ? 0 : this.secondsLost + STEP;
    if (events.includes('crash')) {
      arena.call('fault', `Crash −${Math.round(CRASH_SHARE * this.points)}`);
      this.points *= 1 - CRASH_SHARE;
    }
    if (this.secondsLost > LOST) arena.fail('Lost the leader');
    else if (arena.elapsed >= seconds) arena.finish(Math.min(FULL_MARKS, Math.floor(this.points)));
  }

  /** Each 0..1. */
  private get merits(): Record<'behind' | 'ahead' | 'aside', number> {
    const { line, along, scale } = this;
    const gap = (along.leader - along.own) / scale;
    const aside = line.pointAt(along.own).distanceTo(this.arena.player.motion.pose.position) / scale;
    return { behind: merit(gap, BEHIND), ahead: merit(-gap, AHEAD), aside: merit(aside, ASIDE) };
  }

  private get share(): number {
    const { behind, ahead, aside } = this.merits;
    return this.arena.player.wreck ? 0 : behind * ahead * aside;
  }

  private get advice(): Phrase | undefined {
    const { arena, secondsLost } = this;
    if (secondsLost > TOLD.lost) return [`Get back to the leader: ${Math.ceil(LOST - secondsLost)} s`];
    if (arena.elapsed > TOLD.task) return undefined;
    return arena.player.craft.scheme.hasLevers
      ? ['Stay behind the red leader, and match its speed with the throttle']
      : ['Follow the red leader: hold ', { control: 'forward' }, ' to gain, and let go to drop back'];
  }

  private get standing(): Phrase {
    const { behind, ahead, aside } = this.merits;
    if (ahead < 1) return ['You are in front: slow down'];
    if (aside < behind) return ['Keep to the leader’s trail'];
    const hasBoost = 'boost' in this.arena.player.craft.scheme.actions;
    if (behind < 1) return hasBoost ? ['Close up ', { control: behind < 0.7 ? 'boost' : 'forward' }] : ['Close up'];
    return ['On station'];
  }
}

export function follow(objective: Objective<'follow'>): StageRules {
  return {
    label: 'Follow the leader',
    measure: 'points',
    leaderIn(city, craft): Track {
      const { lead } = leadOf(objective, city, craft);
      return paceTrack(lead, lead.seconds);
    },
    plan({ city, craft }): Challenge {
      const { whole, lead } = leadOf(objective, city, craft);
      return {
        line: whole,
        start: { pose: poseOn(whole, 0), speed: lead.speeds[0] },
        referee: (arena) => new FollowReferee(arena, arena.leader as Actor, whole, lead.seconds, city),
      };
    },
  };
}
