// The aid that shows rising air: motes that climb as fast as the air does where they are.
import { MathUtils, Vector3 } from 'three';
import { type Air, blownIn, windAt } from '../../world/air/air';
import type { City } from '../../world/city';
import { hash } from '../../world/random';
import type { Batch } from '../batch';
import type { Brush } from '../sprites';

/** In metres. The motes of a thermal stand in a spiral about its core, and fewer are drawn from afar. */
const THERMAL = { count: 480, afar: 120, nearWithin: 900, radius: 170, range: 3000 } as const;
/** In metres. Those of a slope stand on a lattice about the eye, so many cells to each side, and up and down. */
const SLOPE = { apart: 60, cells: 9, layers: 2 } as const;
/** In m/s: from the least lift that is shown to what is shown in full. */
const LIFT = { least: 0.7, full: 2.2 } as const;
/** In seconds: a mote's life, and the climb that its length shows. Its width is in radians, so that a far one still shows. */
const MOTE = { life: 9, length: 5, width: 0.0035, opacity: 0.9, clear: 25 } as const;
/** The wind over a slope is steady and costs more to ask, so each place is asked once, and few in any frame. */
const ASKED = { aFrame: 24, kept: 6000 } as const;
const BRUSH: Brush = { kind: 'pale', colour: 0xff8a1e };

interface Mote {
  readonly at: Vector3;
  readonly rise: number;
}

const [at, foot, head, wind] = Array.from({ length: 4 }, () => new Vector3());
let slopes: { readonly city: City; readonly wind: number; readonly motes: Map<number, Mote> } | undefined;

const share = (seed: number): number => (seed & 1023) / 1024;

function addMote({ sprites, eye, time }: Batch, { at, rise }: Mote, seed: number, range: number): void {
  if (rise < LIFT.least) return;
  const age = (time / MOTE.life + share(seed)) % 1;
  const away = at.distanceTo(eye);
  const presence =
    MathUtils.smoothstep(away, MOTE.clear, 2 * MOTE.clear) * (1 - MathUtils.smoothstep(away, 0.7 * range, range));
  const strength = MathUtils.smoothstep(rise, LIFT.least, LIFT.full) * 4 * age * (1 - age);
  foot.copy(at).y += rise * MOTE.life * (age - 0.5);
  head.copy(foot).y += rise * MOTE.length;
  sprites.line(head, foot, MOTE.width * (away + 60), BRUSH, MOTE.opacity * strength * presence);
}

function addThermals(batch: Batch, city: City, air: Air): void {
  const { cumulus } = air;
  const { eye } = batch;
  // With the wind's own part left out, only the thermal is worked out.
  const calm = { ...air, wind: 0, headStart: blownIn(air) };
  for (let cell = 0; cumulus && cell < 9; cell++) {
    const [east, south] = [(cell % 3) - 1, Math.floor(cell / 3) - 1];
    const cloud = cumulus.cloudOver(eye.x + east * cumulus.cell, eye.z + south * cumulus.cell, calm.headStart);
    const away = cloud ? Math.hypot(cloud.x - eye.x, cloud.z - eye.z) : Infinity;
    if (!cloud || away > THERMAL.range) continue;
    const stride = away < THERMAL.nearWithin ? 1 : THERMAL.count / THERMAL.afar;
    const ground = city.groundAt(cloud.x, cloud.z);
    for (let i = 0; i < THERMAL.count; i += stride) {
      const seed = hash(i, THERMAL.count);
      const [out, angle] = [THERMAL.radius * share(seed >> 10) ** 0.7, 2.4 * i];
      at.set(
        cloud.x + out * Math.cos(angle),
        MathUtils.lerp(ground, cloud.y, (0.85 * i) / THERMAL.count),
        cloud.z + out * Math.sin(angle),
      );
      addMote(batch, { at, rise: windAt(wind, city, calm, at).y }, seed, THERMAL.range);
    }
  }
}

function addSlopes(batch: Batch, city: City, air: Air): void {
  if (slopes?.city !== city || slopes.wind !== air.wind) slopes = { city, wind: air.wind, motes: new Map() };
  const { motes } = slopes;
  const { apart, cells, layers } = SLOPE;
  const [column, storey, row] = batch.eye.toArray().map((place) => Math.round(place / apart));
  const steady = { ...air, gusts: 0, cumulus: undefined };
  let asked = 0;
  for (let south = row - cells; south <= row + cells; south++) {
    for (let east = column - cells; east <= column + cells; east++) {
      for (let up = storey - layers; up <= storey + layers; up++) {
        const seed = hash(east, south, up);
        let mote = motes.get(seed);
        if (!mote && asked++ < ASKED.aFrame) {
          const place = new Vector3(east + share(seed >> 5), up + share(seed >> 20), south + share(seed >> 12));
          place.subScalar(0.5).multiplyScalar(apart);
          mote = { at: place, rise: windAt(wind, city, steady, place).y };
          motes.set(seed, mote);
          if (motes.size > ASKED.kept) motes.delete(motes.keys().next().value as number);
        }
        if (mote) addMote(batch, mote, seed, cells * apart);
      }
    }
  }
}

export function addRisingAir(batch: Batch, city: City, air: Air): void {
  addThermals(batch, city, air);
  if (air.wind > 0) addSlopes(batch, city, air);
}
