import type { Vector3 } from 'three';
import type { Finds } from '../app/explorer';
import type { Frame } from '../app/frame';
import type { Inspector } from '../app/viewing/inspector';
import type { View } from '../camera/view';
import type { Props } from '../challenges/props';
import type { Ghost } from '../challenges/scene';
import type { Markers } from '../challenges/status';
import type { Livery } from '../crafts/livery';
import type { Actor } from '../sim/actor';
import type { Wreck } from '../sim/wreck';
import type { Settings } from '../storage/settings';
import type { Air } from '../world/air/air';
import type { City } from '../world/city';
import type { Sky } from '../world/weather/sky';

export type DrawnActor = Pick<
  Actor,
  'craft' | 'figure' | 'physics' | 'nearPass' | 'time' | 'senses' | 'instruments' | 'smoke' | 'variometer'
>;

/** The eye travels with the craft, so the air and the city rush by. */
export interface Rush {
  readonly velocity: Vector3;
}

/** All that one frame shows. */
export interface Picture {
  readonly view: View;
  readonly city: City;
  readonly time: number;
  readonly sky: Sky;
  readonly air: Air;
  readonly hasOwnAir: boolean;
  /** Rising air is drawn. */
  readonly showsLift: boolean;
  /** Nothing may flash. */
  readonly isGentle: boolean;
  /** The day is passing, a climb would reach the sun, or a screen is open in which the hour can be changed. */
  readonly mayChangeSky: boolean;
  readonly isDayPassing: boolean;
  readonly quality: Settings['quality'];
  readonly units: Settings['units'];
  readonly subject: DrawnActor;
  /** Which side of the subject the eye is on. With neither, it is not drawn. */
  readonly side?: 'inside' | 'outside';
  /** What is left of it after a crash. */
  readonly wreck?: Wreck;
  readonly ghosts: readonly Ghost[];
  readonly rush?: Rush;
  /** 0..1: the player's setting for speed effects. */
  readonly speedEffects: number;
  readonly markers?: Markers;
  readonly props?: Props;
  readonly leader?: DrawnActor;
  readonly finds?: Finds;
  readonly livery?: Livery;
  /** Where a restart returns to. The city there is kept built. */
  readonly home?: Vector3;
  /** Time stands still, so a frame like the last is not drawn, and a slow one is no reason to lower the quality. */
  readonly isStill: boolean;
  /** A second view, with its place in CSS pixels. */
  readonly inset?: { readonly view: View; readonly box: NonNullable<Inspector['box']> };
}

const SKY_SCREENS = ['settings', 'photo', 'chooser', 'briefing', 'career'];

function rushOf({ scene: { subject }, camera }: Frame): Rush | undefined {
  const { figure, previous, motion } = subject;
  // A craft that waits for the start has its speed, but goes nowhere.
  if (!camera.isAboard || previous.position.equals(motion.pose.position)) return undefined;
  return { velocity: figure.velocity };
}

export function pictureOf(frame: Frame): Picture {
  const { scene, photo, wreck, cityTime, isStill, camera, settings, sky, isGentle } = frame;
  const isDayPassing = frame.isPlaying && settings.timeSpeed > 0;
  const { view, inspector } = camera;
  const side = camera.isOnGimbal ? undefined : camera.side;
  const { city, subject } = scene;
  return {
    ...{ view, city, subject, side, wreck, isStill, sky, isGentle, isDayPassing },
    time: cityTime,
    air: scene.air,
    hasOwnAir: scene.hasOwnAir && !photo,
    showsLift: !photo && subject.craft.soars === true && (settings.showLift || scene.status.showsLift === true),
    mayChangeSky: isDayPassing || sky.climate.gloom > 0 || SKY_SCREENS.includes(frame.screen.name),
    quality: settings.quality,
    units: settings.units,
    rush: rushOf(frame),
    speedEffects: settings.speedEffects,
    // A link to a photo cannot bring these back, and they are no part of the city.
    ghosts: photo ? [] : scene.ghosts,
    markers: photo ? undefined : scene.status.markers,
    props: photo ? undefined : scene.props,
    leader: photo ? undefined : scene.leader,
    finds: photo ? undefined : frame.explorer.finds,
    livery: frame.logbook.livery,
    home: scene.home ?? (photo && subject.figure.pose.position),
    inset: inspector?.box && { view: inspector.outside, box: inspector.box },
  };
}
