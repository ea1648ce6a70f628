// The part of the HUD that is in the first download.
import type { ComponentChildren, JSX } from 'preact';
import type { Frame } from '../../app/frame';
import { guideFor } from '../guide';
import { KeyList } from '../parts';
import { Drawing } from './drawing';
import { compassPoint, headingText, UNITS, wholeText } from './readouts';
import { StickReticle } from './reticle';

interface Props {
  readonly frame: Frame;
  readonly children?: ComponentChildren;
}

type ReadoutProps = Record<'name' | 'label' | 'value' | 'unit', string> & Pick<Props, 'children'>;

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

/** Its children hang under the altitude. */
export function SpeedAndAltitude({ frame: { attempt, settings }, children }: Props): JSX.Element {
  const { pose, velocity } = attempt.player.figure;
  const { speed, height } = UNITS[settings.units];
  return (
    <>
      <Readout name="speed" label="Speed" value={wholeText(velocity.length() * speed.factor)} unit={speed.name} />
      <Readout name="altitude" label="Altitude" value={wholeText(pose.position.y * height.factor)} unit={height.name}>
        {children}
      </Readout>
    </>
  );
}

export function Heading({ frame }: Props): JSX.Element {
  const { heading } = frame.attempt.player.figure.pose;
  return <Readout name="heading" label="Heading" value={`${headingText(heading)}°`} unit={compassPoint(heading)} />;
}

/** The thumbs have their own labels. */
export function Hints({ frame, children }: Props): JSX.Element | null {
  if (!frame.needsHints || frame.input.device.kind === 'touch') return null;
  return (
    <div class="coach">
      <KeyList name="hints" rows={guideFor(frame).basics} />
      {children}
    </div>
  );
}

/** Enough to fly by, until the whole HUD has been fetched. */
export function BasicHud({ frame }: Props): JSX.Element | null {
  const { showHud, hudScale } = frame.settings;
  if (!showHud || frame.phase !== 'flying' || frame.attempt.status.isWatched) return null;
  return (
    <div class="hud" style={{ '--scale': hudScale }}>
      <Drawing>
        <StickReticle frame={frame} />
      </Drawing>
      <SpeedAndAltitude frame={frame} />
      <Heading frame={frame} />
      <Hints frame={frame} />
    </div>
  );
}
