import './touch-controls.css';
import type { JSX } from 'preact';
import { BOOST_FROM, SHUTTER, THUMB_REACH, type Thumb } from '../../input/touch-screen';
import type { UiProps } from '../props';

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

export function TouchControls({ frame, send }: UiProps): JSX.Element {
  const { thumbs } = frame.input.touch;
  const { scheme, settings, hasShutter } = frame.context;
  const labels = { thrust: scheme.axes.thrust ?? 'Thrust', steering: 'Steer' };
  const { instruments, craft } = frame.attempt.player;
  const needed = {
    trim: settings.assist === 'off',
    roll: settings.assist === 'off',
    flaps: instruments?.flaps !== undefined,
    smoke: !!craft.model.smoke,
  };
  const isUseful = ([action]: readonly [string, string]): boolean =>
    Object.entries(needed).every(([name, isNeeded]) => isNeeded || !action.startsWith(name));
  return (
    <div class="touch-controls">
      {(['thrust', 'steering'] as const).map((name) => (
        <div key={name} class="thumb-side">
          <div class="touch-buttons">
            {Object.entries(scheme.touch.buttons[name])
              .filter(isUseful)
              .map(([action, label]) => (
                <button key={action} type="button" data-action={action}>
                  {label}
                </button>
              ))}
            {hasShutter && name === 'steering' && (
              <button type="button" data-action={SHUTTER.source}>
                {SHUTTER.label}
              </button>
            )}
          </div>
          <div class="stick-rest">
            <Stick
              label={labels[name]}
              thumb={thumbs[name]}
              boosts={'boost' in scheme.actions && name === 'thrust' && !hasShutter}
            />
          </div>
        </div>
      ))}
      <button type="button" class="pause-button" aria-label="Pause" onClick={() => send('pause')} />
    </div>
  );
}
