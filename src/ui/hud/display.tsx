// The display of a craft whose pilot sits in it.
import type { JSX } from 'preact';
import { Vector3 } from 'three';
import type { Frame } from '../../app/frame';
import { SCRAPING } from '../../sim/actor';
import { PassingDebrief } from '../debrief/debrief';
import { Minimap } from '../map/minimap';
import { AboveGround } from './above-ground';
import { Heading, Hints, SpeedAndAltitude } from './basic-hud';
import { Drawing, translationTo } from './drawing';
import { Ladder } from './ladder';
import { LandingWords, PathMarks } from './landing-cues';
import { Moving } from './motion';
import { Panel } from './panel';
import { Pointers } from './pointers';
import { positionText } from './readouts';
import { StickReticle } from './reticle';
import { Stroke } from './stroke';
import { LaunchWords } from './variometer';
import { Viewfinder } from './viewfinder';

/** More than this of each is meant. */
const IN_USE = { brake: 0.1, throttle: 0.3 } as const;
/** The cosine of the angle off the nose at which the view no longer counts as ahead. */
const AHEAD = 0.999;
const FLIGHT_PATH = {
  closed: 'M-11 0a11 11 0 0 0 22 0a11 11 0 0 0-22 0h-20M11 0h20M0-11v-13',
  open: 'M-88 0h34M54 0h34M-1.5 0h3',
} as const;
/** In m/s along the line of sight. Slower, the flight path would only wander. */
const PATH_SHOWN_FROM = 5;
/** In metres from the aiming point. Nearer, the runway reaches down to the hints. */
const HINTS_UNTIL = 700;

const ahead = new Vector3();

function statusOf({ attempt, controls, input, settings }: Frame): string {
  const boost = controls.boost && controls.thrust >= 0;
  const isEased = attempt.isHelped && boost && attempt.player.physics.surfaces.power < 1;
  const { airbrakes, isOnGround } = attempt.player.instruments ?? {};
  const isPowered = airbrakes === undefined && controls.thrust > IN_USE.throttle;
  const states = [
    attempt.player.scrape > SCRAPING && 'Scraping',
    controls.brake > IN_USE.brake && (isPowered ? 'Brakes: close the throttle' : 'Brakes'),
    (airbrakes ?? 0) > IN_USE.brake && !isOnGround && !attempt.aids.final && 'Airbrakes open',
    isEased && 'Assist: easing off',
    // Boost is held for most of a race, and its label would lie over any gate that is low.
    boost ? !attempt.status.target && 'Boost' : input.mixer.isCruising && 'Cruise',
    settings.muted && 'Sound off',
  ];
  return states.filter(Boolean).join(' · ');
}

/**
 * Where the craft is going, which in an aeroplane is not quite where it points. While it `isOpen`, its wings stand apart
 * with only a dot between them, to leave a runway in sight.
 */
function FlightPath({ frame, isOpen }: { frame: Frame; isOpen: boolean }): JSX.Element | null {
  if (-frame.attempt.player.figure.velocity.dot(frame.camera.view.camera.n) < PATH_SHOWN_FROM) return null;
  const transformIn = ({ attempt, camera: { view } }: Frame): string | undefined =>
    translationTo(ahead.addVectors(view.camera.position, attempt.player.figure.velocity), view);
  return (
    <Moving frame={frame} transformIn={transformIn}>
      <Stroke name="flight-path" path={isOpen ? FLIGHT_PATH.open : FLIGHT_PATH.closed} />
    </Moving>
  );
}

/** A runway lies ahead, or the wheels are about to touch something else. Gates come first. */
export function isOnFinal({ attempt }: Frame): boolean {
  return (attempt.aids.final ?? attempt.aids.flare) !== undefined && !attempt.status.markers;
}

export function Display({ frame }: { frame: Frame }): JSX.Element {
  const { attempt, settings } = frame;
  const { view, chosen } = frame.camera;
  const { instruments, figure, variometer } = attempt.player;
  const { markers, viewfinder } = attempt.status;
  const isAhead = chosen === 'cockpit' && view.camera.n.dot(figure.pose.n) > AHEAD;
  const isAboard = chosen === 'cockpit' || chosen === 'chase';
  const isFinal = isOnFinal(frame);
  const isShortFinal = isFinal && -(attempt.aids.final?.long ?? 0) < HINTS_UNTIL;
  return (
    <>
      <Drawing>
        {viewfinder && <Viewfinder frame={frame} framing={viewfinder} />}
        {isAhead && !markers && !viewfinder && !isFinal && <Ladder frame={frame} />}
        {isAboard && (instruments || !isAhead) && <FlightPath frame={frame} isOpen={isFinal} />}
        {isFinal && isAboard && <PathMarks frame={frame} />}
        <Pointers frame={frame} isFinal={isFinal && isAboard} />
        <StickReticle frame={frame} />
      </Drawing>
      {instruments ? (
        <Panel frame={frame} instruments={instruments} />
      ) : (
        <SpeedAndAltitude frame={frame}>
          <AboveGround frame={frame} />
        </SpeedAndAltitude>
      )}
      <Heading frame={frame} />
      {instruments && <LandingWords frame={frame} />}
      {variometer && <LaunchWords frame={frame} />}
      <PassingDebrief frame={frame} />
      {settings.showMinimap && <Minimap frame={frame} />}
      <p class="position" translate={false}>
        {positionText(figure.pose.position)}
      </p>
      <p class="status">{statusOf(frame)}</p>
      {!isShortFinal && <Hints frame={frame} />}
    </>
  );
}
