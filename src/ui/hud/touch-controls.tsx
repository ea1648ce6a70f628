import './touch-controls.css';
import type { JSX } from 'preact';
import type { Frame } from '../../app/frame';
import { BOOST_FROM, SHUTTER, THUMB_REACH, type ThumbName } from '../../input/touch-screen';
import { hasTouchButton, thumbLabels } from '../guide';
import type { UiProps } from '../props';
import { update, useMotion } from './motion';

/** In thumbs' reaches: the knob stops just past the mark for boost. */
const FURTHEST = BOOST_FROM + 0.2;
/** Four arrowheads round the knob, which would otherwise look like a button to press. */
const ARROWS = 'M-7-38l7-7 7 7M-7 38l7 7 7-7M-38-7l-7 7 7 7M38-7l7 7-7 7';

interface StickProps {
  readonly frame: Frame;
  readonly name: ThumbName;
  readonly label: string;
  readonly boosts: boolean;
}

/** At rest it waits in its corner; under a thumb it follows. */
function Stick({ frame, name, label, boosts }: StickProps): JSX.Element {
  const stick = useMotion<HTMLDivElement>(frame, (element, { input }) => {
    const thumb = input.touch.thumbs[name];
    const { x = 0, y = 0 } = thumb?.offset.clone().clampLength(0, FURTHEST) ?? {};
    element.classList.toggle('is-held', thumb !== undefined);
    update(element, 'inset', thumb ? `${thumb.origin.y}px auto auto ${thumb.origin.x}px` : '');
    update(element.lastElementChild as Element, 'translate', `${x * THUMB_REACH}px ${-y * THUMB_REACH}px`);
  });
  return (
    <div ref={stick} class="stick" style={{ '--boost-from': BOOST_FROM }}>
      {boosts && <span class="boost-mark">Boost</span>}
      <svg class="stick-arrows" viewBox="-56 -56 112 112" aria-hidden="true">
        <path d={ARROWS} />
      </svg>
      <span class="knob">{label}</span>
    </div>
  );
}

export function TouchControls({ frame, send }: UiProps): JSX.Element {
  const { scheme, hasShutter } = frame.context;
  const labels = thumbLabels(scheme);
  return (
    <div class="touch-controls">
      {(['thrust', 'steering'] as const).map((name) => (
        <div key={name} class="thumb-side">
          <div class="touch-buttons">
            {Object.entries(scheme.touch.buttons[name])
              .filter(([action]) => hasTouchButton(action, frame))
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
              frame={frame}
              name={name}
              boosts={'boost' in scheme.actions && name === 'thrust' && !hasShutter}
            />
          </div>
        </div>
      ))}
      <button type="button" class="pause-button" aria-label="Pause" onClick={() => send('pause')} />
    </div>
  );
}
