import './touch-controls.css';
import type { JSX } from 'preact';
import type { Action } from '../../input/actions';
import type { Scheme } from '../../input/device';
import { BOOST_FROM, THUMB_REACH, type Thumb, type ThumbName } from '../../input/touch';
import type { ScreenProps } from '../shell';

const BUTTONS: Record<Scheme, readonly (readonly [Action, string])[]> = {
  flyer: [
    ['view', 'View'],
    ['rise', 'Rise'],
    ['sink', 'Sink'],
  ],
  aeroplane: [
    ['view', 'View'],
    ['brake', 'Brake'],
    ['flapsDown', 'Flaps ↓'],
    ['flapsUp', 'Flaps ↑'],
    ['trimDown', 'Trim ↓'],
    ['trimUp', 'Trim ↑'],
  ],
};

/** At rest it waits in its corner; under a thumb it follows. */
function Stick({ name, label, thumb }: { name: ThumbName; label: string; thumb?: Thumb }): JSX.Element {
  const place = thumb && { left: `${thumb.origin.x}px`, top: `${thumb.origin.y}px` };
  const { x = 0, y = 0 } = thumb?.offset.clone().clampLength(0, BOOST_FROM + 0.2) ?? {};
  return (
    <div class={`stick ${name}-thumb`} style={{ '--reach': `${THUMB_REACH}px`, '--boost-from': BOOST_FROM, ...place }}>
      {name === 'thrust' && <span class="boost-mark">Boost</span>}
      <span class="knob" style={{ translate: `${x * THUMB_REACH}px ${-y * THUMB_REACH}px` }}>
        {label}
      </span>
    </div>
  );
}

export function TouchControls({ shell }: ScreenProps): JSX.Element {
  const { thumbs } = shell.input.touch;
  const { scheme, settings } = shell.context;
  const isUseful = ([action]: readonly [Action, string]): boolean =>
    action.startsWith('trim') ? settings.assist === 'off' : !action.startsWith('flaps') || settings.craft === 'trainer';
  return (
    <div class={`touch-controls for-${scheme}`}>
      <Stick name="thrust" label={scheme === 'flyer' ? 'Thrust' : 'Throttle'} thumb={thumbs.thrust} />
      <Stick name="steering" label="Steer" thumb={thumbs.steering} />
      <div class="touch-buttons">
        {BUTTONS[scheme].filter(isUseful).map(([action, label]) => (
          <button key={action} type="button" data-action={action}>
            {label}
          </button>
        ))}
      </div>
      <button type="button" class="pause-button" aria-label="Pause" onClick={() => shell.game.pause()} />
    </div>
  );
}
