// What a craft stirs up as it goes by: spray off water, dust off roofs and the ground, and sparks off whatever it scrapes.
import { MathUtils, Vector3 } from 'three';
import { GRAVITY } from '../../core/constants';
import { scaleFor } from '../../core/scale';
import { isOnWater } from '../../flight/water';
import { VAPOUR, type VapourMark } from '../../sim/figure';
import type { Solids } from '../../world/city';
import { hash } from '../../world/random';
import { offsetFrom, solidsAlong, sweep } from '../../world/sweep';
import type { Batch } from '../batch';
import type { DrawnActor } from '../picture';
import type { Brush } from '../sprites';
import { coasted, scatter } from './scatter';

const { smoothstep } = MathUtils;

/** A puff's radius is in metres and grows by the second; `rise` and `spread` are in m/s. */
interface Cloud {
  readonly brush: Brush;
  readonly radius: number;
  readonly growth: number;
  readonly rise: number;
  readonly spread: number;
  readonly opacity: number;
  /** Thrown with each puff. */
  readonly drops: number;
}

/** What lay about one mark of the craft's path. */
interface Contact {
  readonly seed: number;
  readonly velocity: Vector3;
  readonly below?: { readonly cloud: Cloud; readonly at: Vector3; readonly strength: number };
  readonly scrape?: { readonly at: Vector3; readonly normal: Vector3 };
}

const SPRAY: Cloud = {
  brush: { kind: 'matter', colour: 0xf0f8ff },
  radius: 0.5,
  growth: 3,
  rise: 13,
  spread: 13,
  opacity: 0.5,
  drops: 3,
};
const DUST: Cloud = {
  brush: { kind: 'matter', colour: 0xa89478 },
  radius: 0.7,
  growth: 4,
  rise: 5,
  spread: 12,
  opacity: 0.5,
  drops: 1,
};
/** In metres under the craft, and in m/s. */
const STIRS = { fullWithin: 5, reach: 15, from: 18, fullFrom: 60 } as const;
/** It is thrown up so many seconds ahead, and dragged along with this lag, so that the pilot sees it too. */
const WAKE = { ahead: 0.22, lag: 0.22, puffs: 4, settling: 0.35, apart: 1.5 } as const;
const DROPS = { life: 0.5, scatter: 4, exposure: 0.014, radius: 0.09 } as const;
const SPARKS = {
  gap: 0.5,
  slowest: 8,
  count: 14,
  life: 0.45,
  ahead: 0.045,
  lag: 0.55,
  scatter: 13,
  exposure: 0.05,
  radius: 0.045,
} as const;
/** In metres and seconds: the glow where the hull bites. */
const GLARE = { radius: 0.7, life: 0.12 } as const;
const SPARK: Brush = { kind: 'light', colour: 0xffc060 };

const contacts = new WeakMap<VapourMark, Contact>();
const [head, tail, drop, offset] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

function surfaceBelow(solids: Solids, position: Vector3, velocity: Vector3): Contact['below'] {
  const from = position.clone().addScaledVector(velocity, WAKE.ahead).setY(position.y);
  const hit = sweep(solids, from, new Vector3(0, -STIRS.reach, 0), 0.01);
  if (!hit || hit.share === 0) return undefined;
  const nearness = 1 - smoothstep(hit.share * STIRS.reach, STIRS.fullWithin, STIRS.reach);
  const at = from.setY(hit.box.maxY);
  return {
    cloud: isOnWater(solids, at) ? SPRAY : DUST,
    at,
    strength: nearness * smoothstep(velocity.length(), STIRS.from, STIRS.fullFrom),
  };
}

function scrapeAt(solids: Solids, { pose }: VapourMark, { hull, radius }: DrawnActor['physics']): Contact['scrape'] {
  const gap = SPARKS.gap * scaleFor(radius);
  for (const box of solidsAlong(solids, pose.position, pose.position, radius + gap))
    for (const sphere of hull) {
      const centre = pose.toWorld(sphere.place.clone()).add(pose.position);
      if (offsetFrom(box, centre, offset).length() > sphere.radius + gap) continue;
      const isAfloat = isOnWater(solids, { x: centre.x, y: box.maxY, z: centre.z });
      return isAfloat ? undefined : { at: centre.sub(offset), normal: offset.clone().normalize() };
    }
  return undefined;
}

/** It is worked out from the path alone, so a replay has it too. */
function contactAt(mark: VapourMark, before: VapourMark, { physics }: DrawnActor, solids: Solids): Contact {
  const { position } = mark.pose;
  const velocity = position
    .clone()
    .sub(before.pose.position)
    .divideScalar(mark.time - before.time || 1);
  return {
    seed: hash(Math.round(position.x), Math.round(position.z)),
    velocity,
    below: surfaceBelow(solids, position, velocity),
    scrape: velocity.length() > SPARKS.slowest ? scrapeAt(solids, mark, physics) : undefined,
  };
}

function addPuffs({ sprites, density, speedEffects }: Batch, { seed, velocity, below }: Contact, age: number): void {
  if (!below) return;
  const { cloud, at, strength } = below;
  const across = offset.set(-velocity.z, 0, velocity.x).normalize();
  const thrown = strength * coasted(age, WAKE.settling);
  for (let i = 0; i < WAKE.puffs * density; i++) {
    const { x, y, z } = scatter(seed + i);
    head.copy(at).addScaledVector(velocity, coasted(age, WAKE.lag) * (0.8 + 0.2 * z));
    head.addScaledVector(across, (i % 2 ? 1 : -1) * (WAKE.apart + cloud.spread * thrown * (1 + 0.5 * x)));
    const radius = cloud.radius + cloud.growth * age * strength;
    tail.copy(head).setY(at.y + radius / 2);
    head.y = tail.y + cloud.rise * thrown * (0.6 + 0.4 * y);
    const left = speedEffects * strength * (1 - age / VAPOUR.life);
    sprites.line(head, tail, radius, cloud.brush, cloud.opacity * left * left);
    for (let j = 1; j <= cloud.drops && age < DROPS.life; j++) {
      drop.copy(head).addScaledVector(scatter(seed + 7 * i + 31 * j), radius + DROPS.scatter * age);
      tail.copy(drop).addScaledVector(velocity, DROPS.exposure).y -= cloud.rise * DROPS.exposure;
      sprites.line(drop, tail, DROPS.radius, cloud.brush, left);
    }
  }
}

function addSparks({ sprites, density, speedEffects }: Batch, { seed, velocity, scrape }: Contact, age: number): void {
  if (!scrape || age > SPARKS.life) return;
  const carried = scrape.at.clone().addScaledVector(velocity, SPARKS.ahead + coasted(age, SPARKS.lag));
  sprites.spot(carried, GLARE.radius, SPARK, speedEffects * (1 - age / GLARE.life));
  for (let i = 0; i < SPARKS.count * density; i++) {
    const thrown = offset
      .copy(scatter(seed + i))
      .addScaledVector(scrape.normal, 0.6)
      .multiplyScalar(SPARKS.scatter);
    head.copy(carried).addScaledVector(thrown, age).y -= 0.5 * GRAVITY * age * age;
    // Its streak is its movement as the pilot sees it.
    thrown.addScaledVector(velocity, Math.exp(-age / SPARKS.lag) - 1);
    tail.copy(head).addScaledVector(thrown, -SPARKS.exposure);
    sprites.line(head, tail, SPARKS.radius, SPARK, speedEffects * Math.sqrt(1 - age / SPARKS.life));
  }
}

export function addWash(batch: Batch, actor: DrawnActor, solids: Solids): void {
  const { marks } = actor.figure;
  // The newest mark rides on the craft, and is not laid down yet.
  for (let i = marks.length - 2; i > 0; i--) {
    const mark = marks[i];
    let contact = contacts.get(mark);
    if (!contact) {
      contact = contactAt(mark, marks[i + 1], actor, solids);
      contacts.set(mark, contact);
    }
    const age = marks[0].time - mark.time;
    addPuffs(batch, contact, age);
    addSparks(batch, contact, age);
  }
}
