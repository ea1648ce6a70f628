// A round of pads against the clock, with a load that hard turns and knocks will break.
import { Vector3 } from 'three';
import { WORLD_UP } from '../../../camera/axis-camera';
import { GRAVITY, STEP } from '../../../core/constants';
import { type Gate, gateAt } from '../../../courses/gates';
import { scaleOf } from '../../../courses/handling';
import type { Controls } from '../../../flight/controls';
import type { ActorEvent } from '../../../sim/actor';
import type { Arena, Challenge, Referee } from '../../challenge';
import { PADS } from '../../pads/pads';
import { PadReferee } from '../../pads/referee';
import type { Gauge, Phrase, Status } from '../../status';
import type { Objective } from '../stage';
import { asPenalty, poseOf, type StageRules } from './rules';

// Every speed and acceleration here shrinks by the craft's scale. Damage is in percent.

/** It stands so many g across its path, felt with a lag in seconds. Each further time as much does `damage` a second. */
const SWING = { most: 4, lag: 0.3, damage: 14 } as const;
/** It stands a knock of so many m/s, and each further one does `damage`. */
export const KNOCK = { most: 6, damage: 2, crash: 35 } as const;
/** The seconds that each percent of damage adds, at the next pad. */
const PRICE = 0.5;
/** The share of its sliding and rising that a laden craft has left, so that a key can set it down softly. */
const LADEN = 0.35;
/** In seconds. It is called out no more often. */
const BETWEEN_CALLS = 2;
/** The gauge warns from this share of the swing that the load stands. */
const WARNING = 0.7;
const TASK: Phrase = ['Fly to the marked pad, and set down on it'];
/** What to do about the harm that broke it. */
const REMEDIES = {
  'Dropped it': 'Each crash does a third of the damage, so slow down near walls',
  'Knocked it': 'Come down more softly',
  'Slow down to turn': 'Slow down before each turn',
} as const;

function moodUnder(strain: number): Gauge['mood'] {
  if (strain > 1) return 'bad';
  return strain > WARNING ? 'fair' : 'good';
}

class DeliveryReferee implements Referee {
  private readonly pads: PadReferee;
  private readonly scale: number;
  private readonly velocity = new Vector3();
  /** In m/s², across the path. */
  private readonly swing = new Vector3();
  private damage = 0;
  private paid = 0;
  private complainedAt = -Infinity;
  private remedy = '';

  constructor(
    pads: readonly Gate[],
    private readonly arena: Arena,
    private readonly load: string,
  ) {
    this.scale = scaleOf(arena.player.craft);
    this.pads = new PadReferee(pads, arena, () => {
      const owed = asPenalty(PRICE * (this.damage - this.paid));
      this.paid = this.damage;
      arena.split(1, owed > 0 ? `Delivered damaged: +${owed.toFixed(1)} s` : 'Delivered', owed);
    });
  }

  readonly limit = (controls: Controls): Controls =>
    this.arena.player.craft.scheme.rotors
      ? controls
      : { ...controls, slide: LADEN * controls.slide, lift: LADEN * controls.lift };

  get status(): Status {
    const { load, damage, strain } = this;
    const left = `${load} ${Math.max(0, Math.floor(100 - damage))}%`;
    const { status } = this.pads;
    const cost = damage > 0 ? `the damage cost ${(PRICE * this.paid).toFixed(1)} s` : 'not a scratch';
    return {
      ...status,
      advice: status.advice ?? (this.arena.splits.length === 0 ? { phrase: TASK } : undefined),
      gauge: { label: [left], share: Math.min(1, strain), mood: moodUnder(strain) },
      summary: damage >= 100 ? this.remedy : `${left}: ${cost}`,
    };
  }

  judge(events: readonly ActorEvent['type'][]): void {
    const { arena, scale } = this;
    const { motion, isTouching, wreck } = arena.player;
    const change = motion.velocity.clone().sub(this.velocity);
    this.velocity.copy(motion.velocity);
    if (events.includes('crash')) this.harm(KNOCK.crash, 'Dropped it');
    else if (wreck || events.includes('placed')) this.swing.set(0, 0, 0);
    else if (isTouching) this.harm(KNOCK.damage * (change.length() / scale - KNOCK.most), 'Knocked it');
    else this.swing.lerp(change.divideScalar(STEP).projectOnPlane(motion.velocity), STEP / SWING.lag);
    this.harm(SWING.damage * (this.strain - 1) * STEP, 'Slow down to turn');
    if (this.damage >= 100) arena.fail(`${this.load} broken`);
    else this.pads.judge();
  }

  /** The load suffers from 1. */
  private get strain(): number {
    return this.swing.length() / (GRAVITY * SWING.most * this.scale);
  }

  private harm(damage: number, words: keyof typeof REMEDIES): void {
    if (damage <= 0) return;
    this.damage += damage;
    this.remedy = REMEDIES[words];
    if (this.arena.time - this.complainedAt < BETWEEN_CALLS) return;
    this.complainedAt = this.arena.time;
    this.arena.call('fault', words);
  }
}

export function delivery({ from, load, pads }: Objective<'delivery'>): StageRules {
  const gates = pads.map(([x, y, z, half]) => gateAt(new Vector3(x, y, z), WORLD_UP, half));
  return {
    label: 'Delivery',
    measure: 'seconds',
    props: { hasLoad: true },
    gates: { ...PADS, plan: () => gates },
    plan: (): Challenge => ({
      start: { pose: poseOf(from) },
      gates,
      referee: (arena) => new DeliveryReferee(gates, arena, load),
    }),
  };
}
