import './touch-controls.css';
import type { JSX } from 'preact';
import type { Action } from '../../input/actions';
import type { Scheme } from '../../input/device';
import { BOOST_FROM, THUMB_REACH, type Thumb, type ThumbName } from '../../input/touch';
import type { ScreenProps } from '../shell';

type Buttons = Partial<Record<Action, string>>;

/** What is held goes to the thrust thumb, so that the other can go on steering. */
const SIDES: Record<Scheme, Record<ThumbName, { label: string; buttons: Buttons }>> = {
  flyer: {
    thrust: { label: 'Thrust', buttons: { rise: 'Rise', sink: 'Sink' } },
    steering: { label: 'Steer', buttons: { view: 'View' } },
  },
  aeroplane: {
    thrust: { label: 'Throttle', buttons: { brake: 'Brake', trimDown: 'Trim ↓', trimUp: 'Trim ↑' } },
    steering: { label: 'Steer', buttons: { view: 'View', flapsDown: 'Flaps ↓', flapsUp: 'Flaps ↑' } },
  },
};

/** At rest it waits in its corner; under a thumb it follows. */
function Stick({ label, thumb, boosts }: { label: string; thumb?: Thumb; boosts: boolean }): JSX.Element {
  const place = thumb && { left: `${thumb.origin.x}px`, top: `${thumb.origin.y}px` };
  const { x = 0, y = 0 } = thumb?.offset.clone().clampLength(0, BOOST_FROM + 0.2) ?? {};
  return (
    <div class={thumb ? 'stick is-held' : 'stick'} style={{ '--boost-from': BOOST_FROM, ...place }}>
      {boosts && <span class="boost-mark">Boost</span>}
      <span class="knob" style={{ translate: `${x * THUMB_REACH}px ${-y * THUMB_REACH}px` }}>
        {label}
      </span>
    </div>
  );
}

export function TouchControls({ shell }: ScreenProps): JSX.Element {
  const { thumbs } = shell.input.touch;
  const { scheme, settings } = shell.context;
  const isUseful = ([action]: readonly [string, string]): boolean =>
    action.startsWith('trim') ? settings.assist === 'off' : !action.startsWith('flaps') || settings.craft === 'trainer';
  return (
    <div class="touch-controls">
      {(['thrust', 'steering'] as const).map((name) => (
        <div key={name} class="thumb-side">
          <div class="touch-buttons">
            {Object.entries(SIDES[scheme][name].buttons)
              .filter(isUseful)
              .map(([action, label]) => (
                <button key={action} type="button" data-action={action}>
                  {label}
                </button>
              ))}
          </div>
          <div class="stick-rest">
            <Stick
              label={SIDES[scheme][name].label}
              thumb={thumbs[name]}
              boosts={scheme === 'flyer' && name === 'thrust'}
            />
          </div>
        </div>
      ))}
      <button type="button" class="pause-button" aria-label="Pause" onClick={() => shell.game.pause()} />
    </div>
  );
}
