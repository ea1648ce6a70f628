import type { JSX } from 'preact';
import type { View } from '../../camera/view';
import { STEERING_REACH } from '../../input/mouse';
import type { Guide } from '../guide';
import { KeyList } from '../parts';
import type { Shell } from '../shell';
import { Ladder } from './ladder';
import { compassPoint, headingText, positionText, wholeText } from './readouts';
import { Reticle } from './reticle';

interface HudProps {
  readonly shell: Shell;
  readonly view: View;
  readonly guide: Guide;
}

/** HUD units from the centre to the nearest edge of the picture. */
const HALF_SPAN = 500;
const HINT_SECONDS = 10;

function Readout({ name, label, value, unit }: Record<'name' | 'label' | 'value' | 'unit', string>): JSX.Element {
  return (
    <div class={`readout ${name}`}>
      <span class="label">{label}</span>
      <span class="value">{value}</span> <span class="unit">{unit}</span>
    </div>
  );
}

function statusOf({ game, input, isMuted }: Shell): string {
  const boost = game.controls.boost && game.controls.thrust >= 0;
  const states = [
    game.flight.scrape > 0.05 && 'Scraping',
    boost ? 'Boost' : input.isCruising && 'Cruise',
    isMuted && 'Sound off',
  ];
  return states.filter(Boolean).join(' · ');
}

export function Hud({ shell, view, guide }: HudProps): JSX.Element {
  const { game, input } = shell;
  const { pose, controls } = game;
  if (game.phase === 'crashed')
    return (
      <div class="hud crashed">
        <p>Crashed</p>
      </div>
    );

  const [scaleX, , , , , scaleY] = view.projection.elements;
  const padRolls = input.device === 'gamepad' && game.assist === 'off';
  return (
    <div class="hud">
      <svg viewBox={`${-HALF_SPAN} ${-HALF_SPAN} ${2 * HALF_SPAN} ${2 * HALF_SPAN}`} aria-hidden="true">
        <Ladder pitch={pose.pitch} bank={pose.bank} focalLength={HALF_SPAN * Math.max(scaleX, scaleY)} />
        <Reticle x={padRolls ? controls.roll : controls.yaw} y={controls.pitch} reach={STEERING_REACH * HALF_SPAN} />
      </svg>
      <Readout name="speed" label="Speed" value={wholeText(game.velocity.length())} unit="m/s" />
      <Readout name="altitude" label="Altitude" value={wholeText(pose.position.y)} unit="m" />
      <Readout
        name="heading"
        label="Heading"
        value={`${headingText(pose.heading)}°`}
        unit={compassPoint(pose.heading)}
      />
      <p class="position">{positionText(pose.position)}</p>
      <p class="status">{statusOf(shell)}</p>
      {input.restartProgress > 0 && (
        <label class="restarting">
          Hold to restart <progress value={input.restartProgress} />
        </label>
      )}
      <div class={shell.practice < HINT_SECONDS ? 'coach' : 'coach done'}>
        <KeyList name="hints" rows={guide.basics} />
      </div>
    </div>
  );
}
