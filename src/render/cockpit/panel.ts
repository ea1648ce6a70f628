// A cockpit's dials as sheets of art, and where each sheet's corners lie.
import { MathUtils } from 'three';
import type { Units } from '../../core/units';
import type { Cockpit, Dial, Face } from '../../crafts/cockpit';
import type { Layer, Place, Pose } from './art';
import { airspeed, altimeter, climb, flaps, load, tachometer, variometer } from './gauges';
import { attitude, compass, heading, turnAndSlip } from './gyros';
import { disc, labels, radio, shade } from './trim';
import { yawString } from './yaw-string';

export interface Sheet extends Layer, Omit<Dial, 'face'> {
  /** It faces up, and not the tail. */
  readonly isLevel?: boolean;
}

export function layersOf(face: Face, units: Units): Layer[] {
  switch (face.kind) {
    case 'airspeed':
      return airspeed(face.limits, units);
    case 'tachometer':
      return tachometer(face.green, face.red);
    case 'load':
      return load(face.limit);
    case 'flaps':
      return flaps(face.most);
    case 'labels':
      return labels(face.words);
    case 'shade':
      return shade(face.shape);
    default:
      return { attitude, altimeter, turn: turnAndSlip, heading, climb, compass, radio, variometer, yawString }[
        face.kind
      ](units);
  }
}

export function sheetsOf({ dials, propellers }: Cockpit, units: Units): Sheet[] {
  return [
    ...propellers.map((each) => ({ ...disc(each), at: each.hub, size: 2 * each.radius, isLevel: each.isLevel })),
    ...dials.flatMap(({ face, at, size }) => layersOf(face, units).map((layer) => ({ ...layer, at, size }))),
  ];
}

function turned([x, y]: Place, degrees: number): Place {
  const [cos, sin] = [Math.cos(MathUtils.degToRad(degrees)), Math.sin(MathUtils.degToRad(degrees))];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** Where a point of the art lies on the dial. */
export function onDial([x, y]: Place, { shift: [right, down] = [0, 0], turn = 0 }: Pose): Place {
  return turned([x + right, y + down], turn);
}

/** The point of the art that lies at a place on the dial. */
export function onArt(place: Place, { shift: [right, down] = [0, 0], turn = 0 }: Pose): Place {
  const [x, y] = turned(place, -turn);
  return [x - right, y - down];
}
