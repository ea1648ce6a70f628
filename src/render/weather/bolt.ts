import { Vector3 } from 'three';
import type { Solids } from '../../world/city';
import { Random } from '../../world/random';
import type { Strike } from '../../world/weather/lightning';
import type { Batch } from '../batch';
import type { Brush } from '../sprites';

/** In metres: how far it drops between two kinks, how far it strays at each, and the radii of its core and its glow. */
const BOLT = { step: 55, stray: 42, core: 5, glow: 46 } as const;
const FORKS = { odds: 0.22, kinks: 6 } as const;
const CORE: Brush = { kind: 'light', colour: 0xffffff };
const GLOW: Brush = { kind: 'light', colour: 0x9fa8ff };

/** `brightness` is 0..1. */
export function addBolt({ sprites }: Batch, solids: Solids, strike: Strike, brightness: number): void {
  const random = new Random(strike.seed);
  const ground = brightness > 0 ? solids.groundAt(strike.x, strike.z) : Infinity;
  const addChannel = (from: Vector3, kinks: number, lean: number, weight: number): void => {
    for (let at = from, left = kinks; left > 0 && at.y > ground; left--) {
      const stray = (): number => BOLT.stray * random.between(-1, 1) + lean;
      const next = new Vector3(stray(), -BOLT.step * random.between(0.5, 1.5), stray()).add(at);
      sprites.line(at, next, BOLT.glow * weight, GLOW, 0.22 * brightness);
      sprites.line(at, next, BOLT.core * weight, CORE, Math.min(1, 2.5 * brightness * weight));
      if (weight === 1 && random.chance(FORKS.odds)) addChannel(next, FORKS.kinks, random.sign() * BOLT.stray, 0.5);
      at = next;
    }
  };
  addChannel(new Vector3().copy(strike), Infinity, 0, 1);
}
