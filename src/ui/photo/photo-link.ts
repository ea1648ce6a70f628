// A photo as a link's query, and back. Poses keep every digit, so that the matrices come back the same.
import { Quaternion, Vector3 } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import type { VapourMark } from '../../game/appearance';
import { STEP } from '../../game/flight';
import type { Game } from '../../game/game';
import { type Photo, SIZES } from '../../game/photo';
import { Wreck } from '../../game/wreck';
import { type Link, TRAIL } from '../../storage/link';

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
function trailsOf({ appearance: { marks }, pose, sceneTime }: Game): number[] {
  const rows = [{ pose, time: sceneTime, strength: 0 }, ...marks].map((mark) =>
    scaled([...numbersOf(mark.pose), mark.time, mark.strength]),
  );
  return rows.slice(1).flatMap((row, i) => row.map((value, column) => value - rows[i][column]));
}

function marksIn(trails: readonly number[], pose: AxisCamera, clock: number): VapourMark[] {
  let row = scaled([...numbersOf(pose), clock, 0]);
  return Array.from({ length: trails.length / TRAIL.numbers }, (_, i) => {
    row = row.map((value, column) => value + trails[i * TRAIL.numbers + column]);
    const numbers = row.map((value, column) => value / MARK_SCALES[column]);
    return { pose: poseOf(numbers), time: numbers[7], strength: Math.min(1, numbers[8]) };
  });
}

function craftOf(game: Game): Record<string, unknown> {
  const { surfaces, propeller, marks } = game.appearance;
  const { elevator, aileron, rudder, flaps, power } = surfaces;
  return {
    craft: game.flight.craft.name,
    subject: numbersOf(game.pose),
    surfaces: [elevator, aileron, rudder, flaps, power, propeller].map((value) => Number(value.toFixed(3))),
    ...(marks.some(({ strength }) => strength > 0) && { trails: trailsOf(game) }),
  };
}

function wreckOf({ impact: { position, travelling, normal, seed }, age }: Wreck): Record<string, unknown> {
  return { wreck: [...position, ...travelling, ...normal, seed, Number(age.toFixed(3))] };
}

export function photoQuery(game: Game, { camera, projection, size, hour, showsCraft }: Photo): string {
  const { city, wreck, sceneTime: clock } = game;
  const shown = wreck ? wreckOf(wreck) : showsCraft && craftOf(game);
  const query = { city: city.name, camera: numbersOf(camera), ...shown, size, hour, clock, projection };
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return `?${new URLSearchParams(pairs)}`.replaceAll('%2C', ',');
}

/** The cubes are thrown again from the same impact. */
function wreckIn(numbers: readonly number[], game: Game): Wreck {
  const [position, travelling, normal] = [0, 3, 6].map((first) => new Vector3().fromArray(numbers, first));
  const [seed, age] = numbers.slice(9);
  const wreck = new Wreck(game.city, { position, travelling, normal, seed });
  while (wreck.age < age - STEP / 2) wreck.step(STEP);
  return wreck;
}

function faultsIn({ size }: Link, photo: Photo): string[] {
  const [{ min, max }, unit] = photo.isParallel ? [SIZES.span, 'metres'] : [SIZES.fieldOfView, 'degrees'];
  return [
    size !== undefined &&
      size !== photo.size &&
      `The link’s size “${size}” should be ${min} to ${max} ${unit}, so it is ${photo.size}.`,
    photo.isUnderground && 'The link’s camera looks from under the ground, which is drawn only from above.',
  ].filter((fault) => fault !== false);
}

/** A flight from the title then starts where the photo was taken. Returns what should be said of the link. */
export function restorePhoto(game: Game, link: Link, hour: number): string[] {
  const { camera, subject, surfaces, trails = [], wreck, projection = 'perspective', size, clock = 0 } = link;
  if (!camera) return [];
  const { position: at, heading } = poseOf(subject ?? camera);
  game.choose({ wish: { at, heading } });
  const photo = game.takePhoto({ camera: poseOf(camera), projection, size, hour });
  photo.showsCraft = subject !== undefined;
  photo.wreck = wreck && wreckIn(wreck, game);
  game.sceneTime = clock;
  if (subject) game.pose.copy(poseOf(subject));
  const [elevator, aileron, rudder, flaps, power, propeller] = surfaces ?? Array<number>(6).fill(0);
  const marks = marksIn(trails, game.pose, clock);
  Object.assign(game.appearance, { surfaces: { elevator, aileron, rudder, flaps, power }, propeller, marks });
  return faultsIn(link, photo);
}
