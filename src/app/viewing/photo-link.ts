// A photo as a link's query, and back. Poses keep every digit, so that the matrices come back the same.
import { Quaternion, Vector3 } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import type { Scene } from '../../challenges/scene';
import { STEP } from '../../core/constants';
import type { Actor } from '../../sim/actor';
import type { Figure, VapourMark } from '../../sim/figure';
import type { Place } from '../../sim/start';
import { Wreck } from '../../sim/wreck';
import { type Link, queryOf, TRAIL } from '../../storage/link';
import type { Solids } from '../../world/city';
import { landUnlessRiver } from '../../world/lands';
import { DEFAULT_WEATHER } from '../../world/weather/weathers';
import { Photo, SIZES } from './photo';

/** A mark of vapour is sent as whole numbers: centimetres, thousandths of a quaternion, milliseconds and percent. */
const MARK_SCALES = [100, 100, 100, 1000, 1000, 1000, 1000, 1000, 100];

const numbersOf = ({ position, orientation }: AxisCamera): number[] => [...position, ...orientation];

function poseOf(numbers: readonly number[]): AxisCamera {
  const pose = new AxisCamera().orient(new Quaternion().fromArray([...numbers], 3));
  pose.position.fromArray(numbers);
  return pose;
}

const scaled = (numbers: readonly number[]): number[] => numbers.map((value, i) => Math.round(value * MARK_SCALES[i]));

/** Each mark is the difference from the one before, and the first from the craft itself, now. */
function trailsOf({ marks, pose, time }: Figure): number[] {
  const rows = [{ pose, time, strength: 0 }, ...marks].map((mark) =>
    scaled([...numbersOf(mark.pose), mark.time, mark.strength]),
  );
  return rows.slice(1).flatMap((row, i) => row.map((value, column) => value - rows[i][column]));
}

function marksIn(trails: readonly number[], { pose, time }: Figure): VapourMark[] {
  let row = scaled([...numbersOf(pose), time, 0]);
  return Array.from({ length: trails.length / TRAIL.numbers }, (_, i) => {
    row = row.map((value, column) => value + trails[i * TRAIL.numbers + column]);
    const numbers = row.map((value, column) => value / MARK_SCALES[column]);
    return { pose: poseOf(numbers), time: numbers[7], strength: Math.min(1, numbers[8]) };
  });
}

function craftOf({ craft, figure }: Actor): Record<string, unknown> {
  const { surfaces, propeller, marks } = figure;
  const { elevator, aileron, rudder, flaps, power } = surfaces;
  return {
    craft: craft.name,
    subject: numbersOf(figure.pose),
    surfaces: [elevator, aileron, rudder, flaps, power, propeller].map((value) => Number(value.toFixed(3))),
    ...(marks.some(({ strength }) => strength > 0) && { trails: trailsOf(figure) }),
  };
}

function wreckOf({ impact: { position, travelling, normal, seed }, age }: Wreck): Record<string, unknown> {
  return { wreck: [...position, ...travelling, ...normal, seed, Number(age.toFixed(3))] };
}

/** `clock` is the city's. */
export function photoQuery({ city, subject }: Pick<Scene, 'city' | 'subject'>, photo: Photo, clock: number): string {
  const { camera, projection, size, hour, weather, wind, drift, showsCraft } = photo;
  const wreck = photo.wreck ?? subject.wreck;
  const shown = wreck ? { ...craftOf(subject), ...wreckOf(wreck) } : showsCraft && craftOf(subject);
  const land = landUnlessRiver(city.land);
  const sky = { hour, weather, wind: wind === 'weather' ? undefined : wind, drift: drift || undefined };
  return queryOf({ city: city.name, land, camera: numbersOf(camera), ...shown, size, ...sky, clock, projection });
}

/** The cubes are thrown again from the same impact. */
function wreckIn(numbers: readonly number[], solids: Solids): Wreck {
  const [position, travelling, normal] = [0, 3, 6].map((first) => new Vector3().fromArray(numbers, first));
  const [seed, age] = numbers.slice(9);
  const wreck = new Wreck(solids, { position, travelling, normal, seed });
  while (wreck.age < age - STEP / 2) wreck.step();
  return wreck;
}

/** What should be said of the link. */
export function faultsOfPhoto({ size }: Link, photo: Photo): string[] {
  const [{ min, max }, unit] = photo.isParallel ? [SIZES.span, 'metres'] : [SIZES.fieldOfView, 'degrees'];
  return [
    size !== undefined &&
      size !== photo.size &&
      `The link’s size “${size}” should be ${min} to ${max} ${unit}, so it is ${photo.size}.`,
    photo.wasLifted && 'The link’s camera was inside the land, so it has been raised to the surface.',
    photo.isUnderground && 'The link’s camera looks from under the ground, which is drawn only from above.',
  ].filter((fault) => fault !== false);
}

/** A flight from the title starts where the photo was taken. */
export function placeOfPhoto({ camera, subject }: Link): Place | undefined {
  if (!camera) return undefined;
  const { position, heading } = poseOf(subject ?? camera);
  return { at: position.setY(Math.max(0, position.y)), heading };
}

/** It also poses the scene's subject as it was. */
export function photoIn(link: Link, { city, subject: { figure } }: Scene, hour: number): Photo | undefined {
  const { camera, subject, surfaces, trails = [], wreck, projection = 'perspective', size } = link;
  // The picture is the same for everyone, whatever weather they have saved.
  const { weather = DEFAULT_WEATHER, wind = 'weather', drift = 0 } = link;
  if (!camera) return undefined;
  const photo = new Photo(city, { camera: poseOf(camera), projection, size, hour, weather, wind, drift });
  photo.showsCraft = subject !== undefined;
  photo.wreck = wreck && wreckIn(wreck, city);
  if (subject) figure.pose.copy(poseOf(subject));
  const [elevator, aileron, rudder, flaps, power, propeller] = surfaces ?? Array<number>(6).fill(0);
  figure.surfaces = { elevator, aileron, rudder, flaps, power };
  figure.propeller = propeller;
  figure.boost = Number(power === 1);
  figure.marks = marksIn(trails, figure);
  return photo;
}
