import type { Vector3 } from 'three';
import type { Frame } from '../app/frame';
import type { Inspector } from '../app/viewing/inspector';
import type { View } from '../camera/view';
import type { Markers } from '../challenges/status';
import type { Cube } from '../flight/debris';
import type { Actor } from '../sim/actor';
import type { Settings } from '../storage/settings';
import type { City } from '../world/city';

export type DrawnActor = Pick<Actor, 'craft' | 'figure'>;

/** All that one frame shows. */
export interface Picture {
  readonly view: View;
  readonly city: City;
  readonly time: number;
  readonly hour: number;
  readonly quality: Settings['quality'];
  readonly subject: DrawnActor;
  /** Which side of the subject the eye is on. With neither, it is not drawn. */
  readonly side?: 'inside' | 'outside';
  /** What is left of it after a crash. */
  readonly cubes: readonly Cube[];
  readonly ghosts: readonly DrawnActor[];
  readonly markers?: Markers;
  /** Where a restart returns to. The city there is kept built. */
  readonly home?: Vector3;
  /** Time stands still, so a frame like the last is not drawn, and a slow one is no reason to lower the quality. */
  readonly isStill: boolean;
  /** A second view, with its place in CSS pixels. */
  readonly inset?: { readonly view: View; readonly box: NonNullable<Inspector['box']> };
}

export function pictureOf({ scene, photo, wreck, cityTime, isStill, camera, settings }: Frame): Picture {
  const { view, side, inspector } = camera;
  const { city, subject } = scene;
  return {
    ...{ view, city, subject, side, isStill },
    time: cityTime,
    hour: photo?.hour ?? settings.hour,
    quality: settings.quality,
    cubes: wreck?.cubes ?? [],
    // A link to a photo cannot bring these back, and they are no part of the city.
    ghosts: photo ? [] : scene.ghosts.map(({ actor }) => actor),
    markers: photo ? undefined : scene.status.markers,
    home: scene.home ?? (photo && subject.figure.pose.position),
    inset: inspector?.box && { view: inspector.outside, box: inspector.box },
  };
}
