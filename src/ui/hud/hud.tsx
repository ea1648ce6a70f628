import type { JSX } from 'preact';
import { Vector3 } from 'three';
import type { View } from '../../camera/view';
import { watchedTime } from '../../game/director';
import { SCRAPING } from '../../game/flight';
import { type Instruments, readInstruments } from '../../game/instruments';
import { STEERING_REACH } from '../../input/desk/pointer';
import { guideFor } from '../guide';
import { Minimap } from '../map/minimap';
import { KeyList } from '../parts';
import type { Shell } from '../shell';
import { Ladder } from './ladder';
import { Panel, Warning } from './panel';
import { Pointer } from './pointer';
import { compassPoint, distanceText, headingText, positionText, UNITS, wholeText } from './readouts';
import { Reticle } from './reticle';
import { Scoreboard } from './scoreboard';
import { Stroke } from './stroke';

interface HudProps {
  readonly shell: Shell;
  readonly view: View;
}

/** HUD units from the centre to the nearest edge of the picture. */
const HALF_SPAN = 500;
const HINT_SECONDS = 10;
/** In metres. Nearer, the ghost is plain to see. */
const GHOST_TAG_FROM = 60;
/** The cosine of the angle off the nose at which the view no longer counts as ahead. */
const AHEAD = 0.999;

function Readout({ name, label, value, unit }: Record<'name' | 'label' | 'value' | 'unit', string>): JSX.Element {
  return (
    <div class={`readout ${name}`}>
      <span class="label">{label}</span>
      <span class="value" translate={false}>
        {value}
      </span>{' '}
      <span class="unit" translate={false}>
        {unit}
      </span>
    </div>
  );
}

function statusOf({ game, input, store }: Shell): string {
  const boost = game.controls.boost && game.controls.thrust >= 0;
  const states = [
    game.flight.scrape > SCRAPING && 'Scraping',
    game.controls.brake > 0.1 && (game.controls.thrust > 0.3 ? 'Brakes: close the throttle' : 'Brakes'),
    boost ? 'Boost' : input.mixer.isCruising && 'Cruise',
    store.current.muted && 'Sound off',
  ];
  return states.filter(Boolean).join(' · ');
}

/** Where the craft is going, which in an aeroplane is not quite where it points. */
function FlightPath({
  velocity,
  view,
  focalLength,
}: {
  velocity: Vector3;
  view: View;
  focalLength: number;
}): JSX.Element | null {
  const { x, y, z } = view.camera.toLocal(velocity.clone());
  if (-z < 5) return null;
  return (
    <g transform={`translate(${((focalLength * x) / -z).toFixed(1)} ${((focalLength * y) / z).toFixed(1)})`}>
      <Stroke name="flight-path" path="M-11 0a11 11 0 0 0 22 0a11 11 0 0 0-22 0h-20M11 0h20M0-11v-13" />
    </g>
  );
}

function Display({ shell, view, instruments }: HudProps & { instruments?: Instruments }): JSX.Element {
  const { game, input, store } = shell;
  const { pose, controls, ghost, waypoint } = game;
  const { target, markers } = game.mode;
  const { speed, height } = UNITS[store.current.units];
  const [scaleX, , , , , scaleY] = view.projection.elements;
  const device = input.steering;
  const { deadZone, invert } = device.shaping('pitch', store.current);
  const focalLength = HALF_SPAN * Math.max(scaleX, scaleY);
  const rolls =
    instruments ||
    (device === input.desk
      ? store.current.mouseSideways === 'roll'
      : device.kind === 'gamepad' && game.assist === 'off');
  const { chosen } = shell.director;
  const isAhead = chosen === 'cockpit' && view.camera.n.dot(pose.n) > AHEAD;
  const isAboard = chosen === 'cockpit' || chosen === 'chase';
  // Beside a guide line, a distance would only clutter the gate.
  const pointer = (name: string, place: Vector3): JSX.Element => (
    <Pointer
      name={name}
      target={place}
      view={view}
      focalLength={focalLength}
      label={
        name === 'target' && markers?.guide ? '' : distanceText(place.distanceTo(pose.position), store.current.units)
      }
    />
  );
  return (
    <>
      <svg viewBox={`${-HALF_SPAN} ${-HALF_SPAN} ${2 * HALF_SPAN} ${2 * HALF_SPAN}`} aria-hidden="true">
        {isAhead && !markers && <Ladder pitch={pose.pitch} bank={pose.bank} focalLength={focalLength} />}
        {isAboard && (instruments || !isAhead) && (
          <FlightPath velocity={game.velocity} view={view} focalLength={focalLength} />
        )}
        {ghost && ghost.position.distanceTo(pose.position) > GHOST_TAG_FROM && (
          <Pointer name="ghost" target={ghost.position} view={view} focalLength={focalLength} label="Ghost" isQuiet />
        )}
        {waypoint && pointer('waypoint', new Vector3(waypoint.x, pose.position.y, waypoint.z))}
        {target && pointer('target', target)}
        {(isAboard || controls.pitch !== 0 || controls.yaw !== 0 || controls.roll !== 0) && (
          <Reticle
            x={rolls ? controls.roll : controls.yaw}
            y={invert && device === input.desk ? -controls.pitch : controls.pitch}
            reach={STEERING_REACH * HALF_SPAN}
            deadZone={deadZone}
          />
        )}
      </svg>
      {instruments ? (
        <Panel shell={shell} instruments={instruments} />
      ) : (
        <>
          <Readout
            name="speed"
            label="Speed"
            value={wholeText(game.velocity.length() * speed.factor)}
            unit={speed.name}
          />
          <Readout
            name="altitude"
            label="Altitude"
            value={wholeText(pose.position.y * height.factor)}
            unit={height.name}
          />
        </>
      )}
      <Readout
        name="heading"
        label="Heading"
        value={`${headingText(pose.heading)}°`}
        unit={compassPoint(pose.heading)}
      />
      {store.current.showMinimap && <Minimap game={game} />}
      <p class="position" translate={false}>
        {positionText(pose.position)}
      </p>
      <p class="status">{statusOf(shell)}</p>
      {shell.practice[shell.context.scheme] < HINT_SECONDS && input.device !== input.touch && (
        <div class="coach">
          <KeyList name="hints" rows={guideFor(shell).basics} />
        </div>
      )}
    </>
  );
}

export function Hud({ shell, view }: HudProps): JSX.Element {
  const { game, input, store } = shell;
  const { showHud, hudScale } = store.current;
  const instruments = readInstruments(game);
  const isCrashed = game.phase === 'crashed';
  return (
    <div class={isCrashed ? 'hud crashed' : 'hud'} style={{ '--scale': hudScale }}>
      {isCrashed ? (
        <p class="status">Crashed</p>
      ) : (
        showHud &&
        game.isUnderWay &&
        watchedTime(game) === undefined && <Display shell={shell} view={view} instruments={instruments} />
      )}
      <Scoreboard shell={shell} />
      {instruments && !isCrashed && <Warning instruments={instruments} />}
      {input.restartProgress > 0 && (
        <label class="restarting">
          Hold to restart <progress value={input.restartProgress} />
        </label>
      )}
    </div>
  );
}
