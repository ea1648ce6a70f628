import type { Vector3 } from 'three';
import type { Attempt } from '../../challenges/attempt';
import { Chain, type ChainEnd, type Feat } from '../../challenges/free/chain';
import type { Cube } from '../../challenges/free/cubes';
import { FeatWatch } from '../../challenges/free/feats';
import { passesThrough, type RaceGate } from '../../challenges/free/race-gates';
import { Sightings, type Spot } from '../../challenges/free/sightings';
import { STEP } from '../../core/constants';
import { isSmall } from '../../courses/handling';
import type { ActorEvent } from '../../sim/actor';
import type { Ledger } from '../../storage/ledger';
import { placeName } from '../../world/place-names';
import { sweep } from '../../world/sweep';
import type { Finds } from './finds';
import { type Suggestion, suggest } from './pointer';

/** Something that free flight has noticed, for the HUD and the sound to answer. */
export type News =
  | { readonly type: 'feat'; readonly feat: Feat; readonly count: number }
  | { readonly type: 'cube'; readonly count: number; readonly total: number }
  | { readonly type: 'place'; readonly name: string; readonly kind: Spot['kind']; readonly isFirst: boolean }
  | ({ readonly type: 'chain'; readonly isBest: boolean } & ChainEnd)
  | { readonly type: 'gate'; readonly gate: RaceGate };

/** With its time, by the attempt's clock. */
export type Dated<Type extends News['type']> = Extract<News, { type: Type }> & { readonly time: number };

/** In seconds. An aeroplane takes longer to come round. */
const QUIET_SPELL = { pads: 6, runway: 10 } as const;
/** In seconds: before the first name, from one name to the next, and until one is said again. */
const NAMING = { first: 1.5, apart: 7, again: 180 } as const;
/** In metres, from the craft's middle. */
const TAKEN_WITHIN = { pads: 7, runway: 10, small: 4 } as const;
const CUBE_POINTS = 500;
/** In seconds after a start or a crash, in which a gate does not count. */
const GATES_SHUT = 1;
const STEPS_BETWEEN_LOOKS = 40;
const BEST_CHAIN = 'chain';

/** One that is still hidden, with no wall between. */
function cubeWithin(reach: number, position: Vector3, { hidden, city }: Finds): Cube | undefined {
  for (const cube of hidden) {
    if (cube.position.distanceToSquared(position) >= reach * reach) continue;
    if (!sweep(city, position, cube.position.clone().sub(position), 0.01)) return cube;
  }
  return undefined;
}

/** One free flight, as it is noticed. */
export class Roam {
  readonly chain: Chain;
  /** The latest of each type. */
  readonly latest: { [Type in News['type']]?: Dated<Type> } = {};
  suggestion?: Suggestion;
  private readonly feats: FeatWatch;
  private readonly sightings: Sightings;
  /** When the craft was last at each place that has been named. */
  private readonly named = new Map<string, number>();
  private placedAt: number;
  private steps = 0;

  constructor(
    readonly attempt: Attempt,
    readonly finds: Finds,
    private readonly ledger: Ledger,
    private readonly onNews: (news: News) => void,
  ) {
    const { city, player } = attempt;
    this.chain = new Chain(QUIET_SPELL[player.craft.landsOn]);
    this.feats = new FeatWatch(city, player);
    this.sightings = new Sightings(city);
    this.placedAt = attempt.time;
  }

  judge(events: readonly ActorEvent['type'][]): void {
    const { attempt, chain, feats } = this;
    if (events.includes('placed')) this.placedAt = attempt.time;
    if (events.includes('crash')) this.close(chain.end('lost'));
    for (const feat of feats.step(events)) this.credit(feat);
    if (attempt.player.wreck) return;
    if (!feats.isBusy) this.close(chain.wait(STEP));
    this.takeCube();
    this.enterGate();
    if (this.steps++ % STEPS_BETWEEN_LOOKS === 0) this.lookAround();
  }

  /** The flight ends by the player's choice, which loses nothing. */
  bank(): void {
    this.close(this.chain.end('banked'));
  }

  private tell(news: News): void {
    Object.assign(this.latest, { [news.type]: { ...news, time: this.attempt.time } });
    this.onNews(news);
  }

  private credit(feat: Feat): void {
    this.chain.add(feat);
    this.tell({ type: 'feat', feat, count: this.chain.feats });
  }

  private close(end: ChainEnd | undefined): void {
    if (!end) return;
    const best = this.ledger.get(BEST_CHAIN);
    const isBanked = end.outcome === 'banked';
    if (isBanked) void this.ledger.raise(BEST_CHAIN, end.points);
    this.tell({ type: 'chain', ...end, isBest: isBanked && end.feats > 1 && end.points > best });
  }

  private takeCube(): void {
    const { finds } = this;
    const { craft, motion } = this.attempt.player;
    const { position } = motion.pose;
    const reach = TAKEN_WITHIN[isSmall(craft) ? 'small' : craft.landsOn];
    const cube = cubeWithin(reach, position, finds);
    if (!cube) return;
    finds.take(cube);
    this.suggestion = undefined;
    this.credit({ kind: 'cube', words: 'Cube', points: CUBE_POINTS });
    this.tell({ type: 'cube', count: finds.count, total: finds.total });
  }

  private enterGate(): void {
    const { player, time } = this.attempt;
    const { position } = player.motion.pose;
    if (this.latest.gate || time - this.placedAt < GATES_SHUT) return;
    const isEntered = (gate: RaceGate): boolean =>
      Math.abs(gate.position[0] - position.x) < 2 * gate.radius &&
      passesThrough(gate, player.previous.position, position);
    const gate = this.finds.gates.find(isEntered);
    if (!gate) return;
    this.bank();
    this.finds.burst = { of: gate, age: 0 };
    this.tell({ type: 'gate', gate });
  }

  private lookAround(): void {
    const { attempt, finds, sightings } = this;
    const { position } = attempt.player.motion.pose;
    const nearby = sightings.around(position);
    this.announce(sightings.reached(position, nearby));
    const unseen = nearby.filter((spot) => spot.kind !== 'city' && !finds.hasSeen(spot));
    // In its first moments the flight knows of too little to choose from.
    if (attempt.time > NAMING.first) this.suggestion = suggest(finds, unseen, attempt.player, this.suggestion);
  }

  /** One at a time, and what is new to the player first. The others wait their turn for as long as they are near. */
  private announce(reached: readonly Spot[]): void {
    const { finds, named, latest } = this;
    const { time, city } = this.attempt;
    const due: Spot[] = [];
    for (const spot of reached) {
      const key = finds.placeKey(spot);
      if (time - (named.get(key) ?? -Infinity) < NAMING.again) named.set(key, time);
      else due.push(spot);
    }
    const isFree = time > NAMING.first && time - (latest.place?.time ?? -Infinity) > NAMING.apart;
    const spot = due.find((each) => !finds.hasSeen(each)) ?? due[0];
    if (!spot || !isFree) return;
    named.set(finds.placeKey(spot), time);
    this.tell({ type: 'place', name: placeName(city, spot), kind: spot.kind, isFirst: !finds.hasSeen(spot) });
    finds.see(spot);
  }
}
