// The display of a craft whose pilot sees through its camera: a few plain figures, as in a pair of goggles.
import './goggles.css';
import type { JSX } from 'preact';
import { MathUtils } from 'three';
import type { Frame } from '../../app/frame';
import { timeText } from '../../app/wording';
import { Minimap } from '../map/minimap';
import { Hints } from './basic-hud';
import { Drawing } from './drawing';
import { GoggleMarks } from './goggle-marks';
import { Pointers } from './pointers';
import { tenthsText, UNITS, wholeText } from './readouts';
import { StickOverlay } from './stick-overlay';

/** Under so many metres or feet, the height has tenths. */
const FINE_HEIGHT = 10;

function Figure({ label, value, unit }: { label: string; value: string; unit?: string }): JSX.Element {
  return (
    <div>
      <span class="label">{label}</span>
      <span translate={false}>{value}</span>
      {unit && <small translate={false}>{unit}</small>}
    </div>
  );
}

function Figures({ frame }: { frame: Frame }): JSX.Element {
  const { attempt, camera, controls, settings } = frame;
  const { figure, craft, pilot, time } = attempt.player;
  const { x, y, z } = figure.pose.position;
  const { speed, height } = UNITS[settings.units];
  const above = Math.max(0, y - attempt.city.groundAt(x, z)) * height.factor;
  // Wherever it holds its own height, the stick is no measure of the throttle.
  const throttle = pilot.assist === 'off' && !controls.waits ? controls.thrust : figure.surfaces.power;
  const tilt = camera.isOnGimbal ? MathUtils.radToDeg(camera.view.camera.pitch) : settings.cameraTilt;
  return (
    <div class="goggles">
      <Figure label="Mode" value={craft.scheme.assists?.[pilot.assist].name ?? pilot.assist} />
      <Figure label="Speed" value={wholeText(figure.velocity.length() * speed.factor)} unit={speed.name} />
      <Figure label="Height" value={above < FINE_HEIGHT ? tenthsText(above) : wholeText(above)} unit={height.name} />
      <Figure label="Throttle" value={wholeText(100 * throttle)} unit="%" />
      <Figure label="Time" value={timeText(Math.floor(time), 0)} />
      <Figure label="Camera" value={`${wholeText(tilt)}°`} />
    </div>
  );
}

export function Goggles({ frame }: { frame: Frame }): JSX.Element {
  const { attempt, context, input, settings } = frame;
  const { markers, lesson } = attempt.status;
  // The gates of a quad that leans into its flight lie just where the hints do.
  const hasTarget = attempt.count === 0 && markers?.shape === 'ring';
  const mode = context.scheme.assists?.[attempt.player.pilot.assist];
  return (
    <>
      <Drawing>
        <Pointers frame={frame} />
        <GoggleMarks frame={frame} />
      </Drawing>
      {settings.showSticks && <StickOverlay frame={frame} />}
      <Figures frame={frame} />
      {settings.showMinimap && <Minimap frame={frame} />}
      <p class="status">{settings.muted ? 'Sound off' : ''}</p>
      {!input.mixer.throttle.awaits && !hasTarget && (
        <Hints frame={frame}>{mode && !lesson && <small>{`${mode.name}: ${mode.note}`}</small>}</Hints>
      )}
    </>
  );
}
