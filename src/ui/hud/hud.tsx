import type { ComponentChildren, JSX } from 'preact';
import type { Vector3 } from 'three';
import type { Frame } from '../../app/frame';
import type { View } from '../../camera/view';
import { NEUTRAL } from '../../flight/controls';
import type { Instruments } from '../../flight/physics';
import { mouseAxes } from '../../input/keyboard/bindings';
import { STEERING_REACH } from '../../input/keyboard/mouse-stick';
import { SCRAPING } from '../../sim/actor';
import { guideFor } from '../guide';
import type * as LateScreens from '../late-screens';
import { KeyList } from '../parts';
import { AboveGround } from './above-ground';
import { Pointers } from './pointers';
import { compassPoint, headingText, positionText, UNITS, wholeText } from './readouts';
import { Reticle } from './reticle';
import { Scoreboard } from './scoreboard';
import { Stroke } from './stroke';
import { ThrottlePrompt } from './throttle-prompt';
import { Warning } from './warning';

/** HUD units from the centre to the nearest edge of the picture. */
const HALF_SPAN = 500;
/** More than this of each is meant. */
const IN_USE = { brake: 0.1, throttle: 0.3 } as const;
/** In seconds. */
const GATE_FLASH = 0.35;
/** The cosine of the angle off the nose at which the view no longer counts as ahead. */
const AHEAD = 0.999;
const FLIGHT_PATH = {
  closed: 'M-11 0a11 11 0 0 0 22 0a11 11 0 0 0-22 0h-20M11 0h20M0-11v-13',
  open: 'M-88 0h34M54 0h34M-1.5 0h3',
} as const;
/** In metres from the aiming point. Nearer, the runway reaches down to the hints. */
const HINTS_UNTIL = 700;

type ReadoutProps = Record<'name' | 'label' | 'value' | 'unit', string> & { children?: ComponentChildren };

function Readout({ name, label, value, unit, children }: ReadoutProps): JSX.Element {
  return (
    <div class={`readout ${name}`}>
      <span class="label">{label}</span>
      <span class="value" translate={false}>
        {value}
      </span>{' '}
      <span class="unit" translate={false}>
        {unit}
      </span>
      {children}
    </div>
  );
}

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

/** The axis that the steering device's sideways movement works. */
function sidewaysAxis({ input, context }: Frame): 'yaw' | 'roll' {
  const { scheme, settings } = context;
  if (input.steering === input.keyboard) return mouseAxes(context)[0];
  return input.steering.kind === 'gamepad' && settings.assist === 'off' ? 'roll' : scheme.turnsBy;
}

/** Where the craft is going, which in an aeroplane is not quite where it points. */
function FlightPath({
  velocity,
  view,
  focalLength,
  isOpen,
}: {
  velocity: Vector3;
  view: View;
  focalLength: number;
  /** Its wings stand apart, with only a dot between them, to leave a runway in sight. */
  isOpen: boolean;
}): JSX.Element | null {
  const { x, y, z } = view.camera.toLocal(velocity.clone());
  if (-z < 5) return null;
  return (
    <g transform={`translate(${((focalLength * x) / -z).toFixed(1)} ${((focalLength * y) / z).toFixed(1)})`}>
      <Stroke name="flight-path" path={isOpen ? FLIGHT_PATH.open : FLIGHT_PATH.closed} />
    </g>
  );
}

interface HudProps {
  readonly frame: Frame;
  /** Nothing until its code has loaded. */
  readonly late?: typeof LateScreens;
}

/** A runway lies ahead, or the wheels are about to touch something else. Gates come first. */
function isOnFinal({ attempt: { aids, status } }: Frame): boolean {
  return (aids.final ?? aids.flare) !== undefined && !status.markers;
}

function Display({ frame, late, instruments }: HudProps & { instruments?: Instruments }): JSX.Element {
  const { attempt, controls, input, settings } = frame;
  const { view, chosen } = frame.camera;
  const { pose, velocity } = attempt.player.figure;
  const { markers, viewfinder } = attempt.status;
  const { speed, height } = UNITS[settings.units];
  const [scaleX, , , , , scaleY] = view.projection.elements;
  const device = input.steering;
  const { deadZone, invert } = device.shaping('pitch', settings);
  const focalLength = HALF_SPAN * Math.max(scaleX, scaleY);
  const isAhead = chosen === 'cockpit' && view.camera.n.dot(pose.n) > AHEAD;
  const isAboard = chosen === 'cockpit' || chosen === 'chase';
  const isFinal = isOnFinal(frame);
  const isShortFinal = isFinal && -(attempt.aids.final?.long ?? 0) < HINTS_UNTIL;
  // An aim has its own mark, and the stick that follows from it is nothing to the player.
  const stick = attempt.aim ? NEUTRAL : controls;
  return (
    <>
      <svg viewBox={`${-HALF_SPAN} ${-HALF_SPAN} ${2 * HALF_SPAN} ${2 * HALF_SPAN}`} aria-hidden="true">
        {viewfinder && late && <late.Viewfinder frame={frame} framing={viewfinder} focalLength={focalLength} />}
        {isAhead && !markers && !viewfinder && !isFinal && late && (
          <late.Ladder pitch={pose.pitch} bank={pose.bank} focalLength={focalLength} />
        )}
        {isAboard && (instruments || !isAhead) && (
          <FlightPath velocity={velocity} view={view} focalLength={focalLength} isOpen={isFinal} />
        )}
        {isFinal && isAboard && late && <late.PathMarks frame={frame} focalLength={focalLength} />}
        <Pointers frame={frame} focalLength={focalLength} isFinal={isFinal && isAboard && late !== undefined} />
        {(isAboard || controls.pitch !== 0 || controls.yaw !== 0 || controls.roll !== 0) && (
          <Reticle
            x={stick[sidewaysAxis(frame)]}
            y={invert && device === input.keyboard ? -stick.pitch : stick.pitch}
            reach={STEERING_REACH * HALF_SPAN}
            deadZone={deadZone}
          />
        )}
      </svg>
      {instruments && late ? (
        <late.Panel frame={frame} instruments={instruments} />
      ) : (
        <>
          <Readout name="speed" label="Speed" value={wholeText(velocity.length() * speed.factor)} unit={speed.name} />
          <Readout
            name="altitude"
            label="Altitude"
            value={wholeText(pose.position.y * height.factor)}
            unit={height.name}
          >
            <AboveGround frame={frame} />
          </Readout>
        </>
      )}
      <Readout
        name="heading"
        label="Heading"
        value={`${headingText(pose.heading)}°`}
        unit={compassPoint(pose.heading)}
      />
      {instruments && late && <late.LandingWords frame={frame} />}
      {late && <late.LaunchWords frame={frame} />}
      {late && <late.PassingDebrief frame={frame} />}
      {settings.showMinimap && late && <late.Minimap frame={frame} />}
      <p class="position" translate={false}>
        {positionText(pose.position)}
      </p>
      <p class="status">{statusOf(frame)}</p>
      {frame.needsHints && !isShortFinal && input.device !== input.touch && (
        <div class="coach">
          <KeyList name="hints" rows={guideFor(frame).basics} />
        </div>
      )}
    </>
  );
}

function GogglesDisplay({ frame, late }: HudProps): JSX.Element {
  const { attempt, camera, context, input, settings } = frame;
  const [scaleX, , , , , scaleY] = camera.view.projection.elements;
  const focalLength = HALF_SPAN * Math.max(scaleX, scaleY);
  // The gates of a quad that leans into its flight lie just where the hints do.
  const hasTarget = attempt.count === 0 && attempt.status.markers?.shape === 'ring';
  const hasHints = frame.needsHints && input.device !== input.touch && !input.mixer.throttle.awaits && !hasTarget;
  const mode = context.scheme.assists?.[attempt.player.pilot.assist];
  return (
    <>
      <svg viewBox={`${-HALF_SPAN} ${-HALF_SPAN} ${2 * HALF_SPAN} ${2 * HALF_SPAN}`} aria-hidden="true">
        <Pointers frame={frame} focalLength={focalLength} isFinal={false} />
        {late && <late.GoggleMarks frame={frame} focalLength={focalLength} reach={STEERING_REACH * HALF_SPAN} />}
      </svg>
      {late && <late.Goggles frame={frame} />}
      {settings.showMinimap && late && <late.Minimap frame={frame} />}
      <p class="status">{settings.muted ? 'Sound off' : ''}</p>
      {hasHints && (
        <div class="coach">
          <KeyList name="hints" rows={guideFor(frame).basics} />
          {mode && !attempt.status.lesson && <small>{`${mode.name}: ${mode.note}`}</small>}
        </div>
      )}
    </>
  );
}

/** A gate is behind the pilot by the time that it answers, so the picture's rim answers too. */
function GateFlash({ frame: { attempt, settings, isUnderWay } }: { frame: Frame }): JSX.Element | null {
  const { age = Infinity, isWide } = attempt.status.markers?.passed ?? {};
  const opacity = settings.speedEffects * (1 - age / GATE_FLASH);
  return isUnderWay && opacity > 0 ? (
    <div class={isWide ? 'rim wide' : 'rim gate'} style={{ opacity: opacity.toFixed(2) }} />
  ) : null;
}

export function Hud({ frame, late }: HudProps): JSX.Element {
  const { attempt, input, isUnderWay } = frame;
  const { showHud, hudScale } = frame.settings;
  const { instruments } = attempt.player;
  const { holding } = input;
  const Shown = attempt.player.craft.hasGoggles ? GogglesDisplay : Display;
  const isCrashed = frame.phase === 'crashed';
  const isOverPanel = frame.camera.side === 'inside' && attempt.player.craft.model.cockpit === 'panel';
  return (
    <div
      class={[
        'hud',
        isCrashed && 'crashed',
        isOnFinal(frame) && 'on-final',
        isOverPanel && 'over-panel',
        frame.camera.isGlancing && 'glancing',
      ]
        .filter(Boolean)
        .join(' ')}
      style={{ '--scale': hudScale }}
    >
      <GateFlash frame={frame} />
      {isCrashed ? (
        <p class="status">Crashed</p>
      ) : (
        showHud &&
        isUnderWay &&
        !attempt.status.isWatched && <Shown frame={frame} late={late} instruments={instruments} />
      )}
      <Scoreboard frame={frame} />
      {late && <late.Sightseeing frame={frame} />}
      {frame.context.scheme.rotors && <ThrottlePrompt frame={frame} />}
      {instruments && !isCrashed && <Warning instruments={instruments} />}
      {holding && (holding.action === 'restart' || attempt.canPractise) && (
        <label class="restarting">
          Hold to {holding.action} <progress value={holding.progress} />
        </label>
      )}
    </div>
  );
}
