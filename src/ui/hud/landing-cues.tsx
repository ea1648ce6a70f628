// What the HUD shows on the way down. Its marks stand to each side, so that the runway itself stays in sight.
import './landing-cues.css';
import type { JSX } from 'preact';
import type { Vector3 } from 'three';
import type { Frame } from '../../app/frame';
import { CLOSE, LOWER, RAISE } from '../../challenges/school/winged/words';
import type { Phrase } from '../../challenges/status';
import { whiteLights } from '../../sim/final';
import type { Flare } from '../../sim/flare';
import { CALLS } from '../../sim/landing-aids';
import type { Touchdown } from '../../sim/touchdown';
import { GLIDE } from '../../world/airfields';
import { onScreen, translationTo } from './drawing';
import { Moving } from './motion';
import { distanceText, touchdownText, type UNITS } from './readouts';
import { Stroke } from './stroke';
import { wordsOf } from './words';

/** By how many of the four lights show white. */
const SLOPES = ['Too low', 'Low', 'On slope', 'High', 'Too high'];
const NOSE: Record<Flare['nose'], Phrase> = { raise: RAISE, hold: ['Hold it there'], lower: LOWER };
/** In seconds. */
const CALL_SHOWN = 1.5;
/** In metres. Nearer, the runway is as wide as the marks, and its own bars are plain to see. */
const MARKED_UNTIL = 120;
const OPEN_THROTTLE = 0.03;
/** Two arrowheads, just outside the flight-path mark's wings. */
const MARKS = 'M-118-11l20 11l-20 11M118-11l-20 11l20 11';
const GRADE_SECONDS = 9;
const GRADES = [
  [90, 'Perfect'],
  [75, 'Good'],
  [50, 'Fair'],
  [0, 'Rough'],
] as const;

function Grade({ touchdown, units }: { touchdown: Touchdown; units: keyof typeof UNITS }): JSX.Element {
  return (
    <p class="grade" role="status">
      <strong>
        {GRADES.find(([least]) => touchdown.score >= least)?.[1]} landing: {touchdown.score}
      </strong>
      {touchdownText(touchdown, units)}
    </p>
  );
}

/** Where the flight-path mark belongs: on the aiming point, and then on the flare's path. */
function wantedPathIn({ attempt: { aids, player, aim }, camera }: Frame): Vector3 | undefined {
  const { final, flare } = aids;
  if (!flare) return final && -final.long > MARKED_UNTIL ? final.aim : undefined;
  const sink = aim ? flare.aimedSink : flare.sink;
  return player.figure.velocity.clone().setY(-sink).add(camera.view.camera.position);
}

export function PathMarks({ frame }: { frame: Frame }): JSX.Element | null {
  const place = wantedPathIn(frame);
  if (!place || !onScreen(place, frame.camera.view)) return null;
  return (
    <Moving
      frame={frame}
      name={frame.attempt.aids.flare ? 'pointer flare' : 'pointer'}
      transformIn={(now) => translationTo(wantedPathIn(now), now.camera.view)}
    >
      <Stroke name="path-marks" path={MARKS} />
    </Moving>
  );
}

/** The runway's lights again, in shapes and words; then the height calls, the flare and the grade. */
export function LandingWords({ frame }: { frame: Frame }): JSX.Element {
  const { attempt, controls, settings } = frame;
  const { player, touchdown } = attempt;
  const { final, flare, call } = attempt.aids;
  const white = final && !flare && !player.instruments?.isOnGround ? whiteLights(final) : undefined;
  const height = call && player.time - call.time < CALL_SHOWN && distanceText(call.level * CALLS.apart, settings.units);
  return (
    <>
      {white !== undefined && (
        <p class="glide">
          {GLIDE.lights.map((threshold, i) => (
            <span key={threshold} class={i < white ? 'white' : 'red'} />
          ))}
          {SLOPES[white]}
        </p>
      )}
      {touchdown && player.time - (player.arrival?.time ?? 0) < GRADE_SECONDS && white === undefined && (
        <Grade touchdown={touchdown} units={settings.units} />
      )}
      {(height || flare) && (
        <p class="cue">
          {height && <strong translate={false}>{height}</strong>}
          {flare && <span>{wordsOf(NOSE[flare.nose], frame)}</span>}
          {flare?.isIdle && !player.craft.soars && controls.thrust > OPEN_THROTTLE && (
            <span>{wordsOf(CLOSE, frame)}</span>
          )}
        </p>
      )}
    </>
  );
}
