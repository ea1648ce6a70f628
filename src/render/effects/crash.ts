// A flash and a held moment, and then fire, smoke and the pieces of the craft.
import { MathUtils, Quaternion, Vector3 } from 'three';
import { scaleFor } from '../../core/scale';
import type { Livery } from '../../crafts/livery';
import type { Model } from '../../crafts/model';
import type { Wreck } from '../../sim/wreck';
import type { Batch } from '../batch';
import { addModel } from '../craft-model';
import type { DrawnActor } from '../picture';
import type { Brush } from '../sprites';
import { coasted, scatter } from './scatter';

const { smoothstep } = MathUtils;

/** In metres and seconds. */
const FLASH = { radius: 11, seconds: 0.34, opacity: 0.7, glare: 0.45 } as const;
/** Cubes that fly out at up to `speed` m/s, swell to `size` metres, and are gone by `seconds`. */
const FIRE = {
  count: 16,
  speed: 24,
  lag: 0.13,
  size: 2.3,
  seconds: 0.6,
  colours: [0xffd060, 0xff7a18, 0xe8400c],
} as const;
const SMOKE = {
  count: 18,
  speed: 15,
  lag: 0.3,
  rise: 4.5,
  radius: 1.6,
  growth: 3.4,
  opacity: 0.8,
  seconds: 2.2,
} as const;
const EMBERS = { count: 36, speed: 46, lag: 0.4, fall: 7, exposure: 0.07, radius: 0.09, seconds: 0.8 } as const;

const BRUSHES: Record<'flash' | 'glare' | 'smoke' | 'ember', Brush> = {
  flash: { kind: 'light', colour: 0xfff4dc },
  glare: { kind: 'light', colour: 0xff7a20 },
  smoke: { kind: 'matter', colour: 0x38363a },
  ember: { kind: 'light', colour: 0xffb850 },
};

const placing = { position: new Vector3(), orientation: new Quaternion() };
const [size, tail] = [new Vector3(), new Vector3()];

/** Where the particle of that number has got to, out of the solid. */
function thrown({ impact }: Wreck, i: number, metres: number, out = placing.position): Vector3 {
  const { position, normal, seed } = impact;
  out.copy(scatter(seed + i));
  if (out.dot(normal) < 0) out.reflect(normal);
  return out.multiplyScalar(metres).add(position);
}

type Target = Pick<Batch, 'density' | 'speedEffects'> & {
  readonly boxes: Pick<Batch['boxes'], 'add'>;
  readonly sprites: Pick<Batch['sprites'], 'line' | 'spot'>;
};

/** A small craft has a small wreck: all of it is drawn in toward the point of impact. */
function shrunk(batch: Batch, about: Vector3, scale: number): Target {
  const near = (point: Vector3): Vector3 => about.clone().lerp(point, scale);
  const { boxes, sprites } = batch;
  return {
    ...batch,
    boxes: {
      add: ({ position, orientation }, sides, ...paint) =>
        boxes.add({ position: near(position), orientation }, sides.multiplyScalar(scale), ...paint),
    },
    sprites: {
      line: (from, to, radius, ...paint) => sprites.line(near(from), near(to), scale * radius, ...paint),
      spot: (at, radius, ...paint) => sprites.spot(near(at), scale * radius, ...paint),
    },
  };
}

function addBurst({ boxes, sprites, density, speedEffects }: Target, wreck: Wreck): void {
  const { burst: age } = wreck;
  for (let i = 0; i < SMOKE.count * density; i++) {
    thrown(wreck, 3 * i, SMOKE.speed * coasted(age, SMOKE.lag)).y += SMOKE.rise * age;
    const opacity = SMOKE.opacity * smoothstep(age, 0.15, 0.5) * (1 - age / SMOKE.seconds);
    sprites.spot(placing.position, SMOKE.radius + SMOKE.growth * Math.sqrt(age), BRUSHES.smoke, opacity);
  }
  for (let i = 0; i < FIRE.count && age < FIRE.seconds; i++) {
    const { x, y, z } = scatter(i);
    const left = Math.max(0, 1 - age / (FIRE.seconds * (0.75 + 0.25 * x)));
    thrown(wreck, 100 + i, FIRE.speed * coasted(age, FIRE.lag));
    placing.orientation.set(x, y, z, 1 - age).normalize();
    size.setScalar(FIRE.size * Math.sqrt(left) * (0.4 + 0.6 * smoothstep(age, 0, 0.1)));
    boxes.add(placing, size, FIRE.colours[i % FIRE.colours.length], left);
  }
  for (let i = 0; i < EMBERS.count * density; i++) {
    const [head, end] = [age, Math.max(0, age - EMBERS.exposure)].map((time, j) => {
      const place = thrown(wreck, 150 + i, EMBERS.speed * coasted(time, EMBERS.lag), j ? tail : placing.position);
      return place.setY(place.y - EMBERS.fall * time * time);
    });
    sprites.line(head, end, EMBERS.radius, BRUSHES.ember, speedEffects * (1 - age / EMBERS.seconds));
  }
}

function addDebris({ boxes }: Target, wreck: Wreck, model: Model, livery?: Livery): void {
  const paints = model.parts.filter(({ glows, only }) => !glows && only !== 'inside');
  wreck.cubes.forEach((cube, i) => {
    placing.position.copy(cube.position);
    placing.orientation.copy(cube.quaternion);
    // Panels and spars, as well as lumps.
    size.set(1.5, i % 3 ? 0.3 : 1, i % 3 === 1 ? 0.4 : 1).multiplyScalar(cube.size);
    const part = paints[i % paints.length];
    boxes.add(placing, size, livery?.(part.colour, part, model) ?? part.colour);
  });
}

export function addCrash(batch: Batch, wreck: Wreck, actor: DrawnActor, livery?: Livery): void {
  const { position: at } = wreck.impact;
  const scale = scaleFor(actor.physics.radius);
  const target = scale < 1 ? shrunk(batch, at, scale) : batch;
  const { sprites, speedEffects } = target;
  if (wreck.burst > 0) {
    addDebris(target, wreck, actor.craft.model, livery);
    addBurst(target, wreck);
  } else {
    addModel(batch.boxes, actor, 'outside', livery);
  }
  sprites.spot(at, FLASH.radius, BRUSHES.glare, FLASH.glare * speedEffects * (1 - wreck.burst / FIRE.seconds));
  sprites.spot(at, FLASH.radius, BRUSHES.flash, FLASH.opacity * speedEffects * (1 - wreck.age / FLASH.seconds));
}
