// Chooses the one thing that the HUD suggests flying to.
import { Vector3 } from 'three';
import type { Spot } from '../../challenges/free/sightings';
import type { Actor } from '../../sim/actor';
import { placeName } from '../../world/place-names';
import type { Finds } from './finds';

export interface Suggestion {
  readonly kind: 'cube' | 'gate' | 'sight';
  readonly position: Vector3;
  /** Of a gate. */
  readonly course?: number;
  /** Of a sight. */
  readonly name?: string;
}

interface Choice extends Suggestion {
  readonly spot?: Spot;
  /** Where the way in to a cube begins. */
  readonly entry?: Vector3;
}

/** Each kind's distance counts this many times over, since a cube is the best thing to offer. */
const WEIGHTS = { cube: 1, gate: 1.8, sight: 2.4 } as const;
/** So does that of what lies straight behind, or straight below. */
const OUT_OF_THE_WAY = { behind: 4, below: 26 } as const;
/** And that of a gap which is seen from its side, where a wall or a deck hides its cube. `within` is a cosine. */
const SIDE_ON = { within: 0.4, weight: 2.2 } as const;
/** The present one is kept until another is this much better. */
const HYSTERESIS = 0.55;
/** In metres. An aeroplane is not sent through a narrower gap. */
const ROOM_FOR_WINGS = 30;
/** In metres over a place's ground or top. */
const OVER_A_SIGHT = 40;

/** `unseen` are the named places nearby that the player has never come to. */
export function suggest(
  finds: Finds,
  unseen: readonly Spot[],
  actor: Actor,
  present?: Suggestion,
): Suggestion | undefined {
  const { position: from, heading } = actor.motion.pose;
  const ahead = new Vector3(Math.sin(heading), 0, -Math.cos(heading));
  const least = actor.craft.landsOn === 'runway' ? ROOM_FOR_WINGS : 0;
  const choices: Choice[] = [
    ...finds.hidden
      .filter(({ room }) => room >= least)
      .map(({ position, entry }) => ({ kind: 'cube' as const, position, entry })),
    ...finds.gates.map(({ position, course }) => ({
      kind: 'gate' as const,
      position: new Vector3(...position),
      course,
    })),
    ...unseen.map((spot) => {
      const y = (spot.y ?? finds.city.groundAt(spot.x, spot.z)) + OVER_A_SIGHT;
      return { kind: 'sight' as const, position: new Vector3(spot.x, y, spot.z), spot };
    }),
  ];
  const costOf = ({ kind, position, entry = position }: Choice): number => {
    const way = position.clone().sub(from);
    const distance = way.length();
    const { y } = way.normalize();
    const isSideOn = entry !== position && Math.abs(entry.clone().sub(position).normalize().dot(way)) < SIDE_ON.within;
    const weight = WEIGHTS[kind] * (isSideOn ? SIDE_ON.weight : 1);
    const turning = (OUT_OF_THE_WAY.behind * (1 - way.dot(ahead))) / 2 + OUT_OF_THE_WAY.below * y * y;
    // Once it is chosen, having to line up for it must not lose it.
    return weight * distance * (present?.position.equals(position) ? HYSTERESIS * (1 + turning / 4) : 1 + turning);
  };
  const [best] = choices.map((choice) => ({ ...choice, cost: costOf(choice) })).sort((a, b) => a.cost - b.cost);
  return best?.spot ? { ...best, name: placeName(finds.city, best.spot) } : best;
}
