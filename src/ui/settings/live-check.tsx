import type { JSX } from 'preact';
import type { Frame } from '../../app/frame';
import type { Learned } from '../../input/pads/learner';
import { plainName } from '../../input/pads/sources';
import { WIZARD_STEPS, type Wizard, type WizardStep } from '../../input/pads/wizard';

export const STEP_NAMES: Record<WizardStep, string> = {
  pitch: 'Pitch',
  roll: 'Roll',
  yaw: 'Rudder',
  thrust: 'Throttle',
};

const ENDS: Record<WizardStep, readonly [negative: string, positive: string]> = {
  pitch: ['Nose down', 'Nose up'],
  roll: ['Left', 'Right'],
  yaw: ['Left', 'Right'],
  thrust: ['Reverse', 'Full'],
};
/** An end's name lights up this far toward it. */
const LIT = 0.5;

/** As "Lever 3 of Skyhook". */
export function sourceText({ input }: Frame, { device, sources }: Learned): string {
  const names = new Set(sources.map((source) => plainName(source).slice(0, -2)));
  const controller = input.controllers.all.find(({ key }) => key === device);
  return `${[...names].join(' and ')} of ${controller?.name ?? 'a controller that is unplugged'}`;
}

/** A lever's bar fills from its left end, and a stick's from its middle. */
function Bar({ step, value, isLever }: { step: WizardStep; value: number; isLever: boolean }): JSX.Element {
  const [negative, positive] = isLever ? ['Idle', 'Full'] : ENDS[step];
  const position = isLever ? 2 * value - 1 : value;
  const [from, to] = [isLever ? -1 : 0, position].map((each) => 50 + 50 * each).sort((a, b) => a - b);
  return (
    <div class="live-bar">
      <span class={position < -LIT ? 'lit' : undefined}>{negative}</span>
      <span class={isLever ? 'track' : 'track centring'} style={{ '--from': `${from}%`, '--to': `${to}%` }} />
      <span class={position > LIT ? 'lit' : undefined}>{positive}</span>
    </div>
  );
}

/** What each learned control would ask of the craft, as the player moves it. */
export function LiveCheck({ frame, wizard }: { frame: Frame; wizard: Wizard }): JSX.Element {
  return (
    <div class="live-check">
      {WIZARD_STEPS.map((step) => {
        const [name, learned] = [STEP_NAMES[step], wizard.learned.get(step)];
        return (
          <div key={step} class="field">
            <span>
              {name} <small>{learned ? sourceText(frame, learned) : 'Skipped'}</small>
            </span>
            {learned && <Bar step={step} value={wizard.readingOf(step)} isLever={learned.sources.length === 1} />}
            <div class="options">
              {learned && (
                <button type="button" aria-label={`Flip ${name}`} onClick={() => wizard.flip(step)}>
                  Flip
                </button>
              )}
              <button type="button" aria-label={`Redo ${name}`} onClick={() => wizard.redo(step)}>
                Redo
              </button>
            </div>
          </div>
        );
      })}
    </div>
  );
}
