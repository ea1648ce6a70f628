// A photo as a link's query, and back. Numbers keep every digit, so that the matrices come back the same.
import { Quaternion } from 'three';
import { AxisCamera } from '../../camera/axis-camera';
import type { Game } from '../../game/game';
import type { Photo } from '../../game/photo';
import type { Link } from '../../storage/link';

const numbersOf = ({ position, orientation }: AxisCamera): string => [...position, ...orientation].join();

function poseOf(numbers: readonly number[]): AxisCamera {
  const pose = new AxisCamera().orient(new Quaternion().fromArray([...numbers], 3));
  pose.position.fromArray(numbers);
  return pose;
}

export function photoQuery({ city, flight, wreck, pose, sceneTime }: Game, photo: Photo): string {
  const { camera, projection, size, hour, showsCraft } = photo;
  const craft = showsCraft && !wreck ? { craft: flight.craft.name, subject: numbersOf(pose) } : {};
  const query = { city: city.name, camera: numbersOf(camera), ...craft, size, hour, clock: sceneTime, projection };
  return `?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]))}`.replaceAll(
    '%2C',
    ',',
  );
}

/** A flight from the title then starts where the photo was taken. */
export function restorePhoto(
  game: Game,
  { camera, subject, projection = 'perspective', size, clock = 0 }: Link,
  hour: number,
): void {
  if (!camera) return;
  const { position: at, heading } = poseOf(subject ?? camera);
  game.choose({ wish: { at, heading } });
  const photo = game.takePhoto({ camera: poseOf(camera), projection, size, hour });
  photo.showsCraft = subject !== undefined;
  if (subject) game.pose.copy(poseOf(subject));
  game.sceneTime = clock;
}
