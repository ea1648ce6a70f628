import './wizard.css';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type ControllerSetup, OFFERS, type Offer, type Stage } from '../../app/controls/controller-setup';
import type { Frame } from '../../app/frame';
import type { Position } from '../../input/pads/learner';
import { WIZARD_STEPS, type WizardStep } from '../../input/pads/wizard';
import { focusFirst } from '../focus';
import { Button, Menu } from '../parts';
import type { ScreenProps, UiProps } from '../props';
import { BackButton, MainButton } from '../screens/buttons';
import { LiveCheck, STEP_NAMES, sourceText } from './live-check';

type Props = UiProps & { wizard: ControllerSetup };

const LET_GO = 'Let go, so that it centres';
const PROMPTS: Record<WizardStep, Partial<Record<Position, string>>> = {
  pitch: { first: 'Pull back all the way, and hold', second: 'Push forward all the way, and hold', rest: LET_GO },
  roll: { first: 'Roll right all the way, and hold', second: 'Roll left all the way, and hold', rest: LET_GO },
  yaw: {
    first: 'Twist right or press the right pedal, and hold',
    second: 'Twist left or press the left pedal, and hold',
    rest: LET_GO,
  },
  thrust: { first: 'Go to full throttle', second: 'Go back to idle. If it springs back, just let go' },
};
const REFUSALS: Record<Position, string> = {
  first: 'Nothing has moved there yet. Move it and keep it there, or press again to skip it.',
  second: 'It is not at its other end yet. Move it there, or press again to start this control over.',
  rest: 'It has not come back to its middle yet. Let it go, or press again to start this control over.',
};
const OFFER_NAMES: Record<Offer, string> = {
  brake: 'Brakes',
  flapsDown: 'Flaps down',
  flapsUp: 'Flaps up',
  boost: 'Boost',
  view: 'Change view',
  pause: 'Pause',
};

/** Radios and pedals have no button that can be named, so the keyboard's key is. */
function confirmKey({ input: { device, keyboard } }: Frame): string | undefined {
  if (device.kind === 'touch') return undefined;
  return (device.backButton && device.menuKey('confirm')) || keyboard.menuKey('confirm');
}

interface StepProps extends UiProps {
  readonly prompt: string;
  readonly advice: string;
  readonly isWarning?: boolean;
  readonly buttons?: ComponentChildren;
  readonly children?: ComponentChildren;
}

function Step({ prompt, advice, isWarning, buttons, children, ...ui }: StepProps): JSX.Element {
  // Each new prompt is answered by the primary button, whichever button brought it.
  useLayoutEffect(focusFirst, [prompt]);
  return (
    <>
      <div role="status">
        <p class="prompt">{prompt}</p>
        <p class={isWarning ? 'guidance conflict' : 'guidance'}>{advice}</p>
      </div>
      <div class="buttons">
        <MainButton {...ui} hint={confirmKey(ui.frame)} />
        {buttons}
      </div>
      {children}
    </>
  );
}

function Outcomes({ rows }: { rows: readonly (readonly [name: string, outcome: string])[] }): JSX.Element {
  return (
    <dl class="table">
      {rows.map(([name, outcome]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{outcome}</dd>
        </div>
      ))}
    </dl>
  );
}

function StartAgain({ wizard }: Props): JSX.Element {
  const startAgain = (): void => {
    wizard.axes.redo(...WIZARD_STEPS);
    focusFirst();
  };
  return <Button onPress={startAgain}>Start again</Button>;
}

function Axes({ wizard, ...ui }: Props): JSX.Element {
  const { axes } = wizard;
  const { step = 'pitch', position, wasRefused } = axes;
  const outcomeOf = (each: WizardStep): string => {
    const learned = axes.learned.get(each);
    if (learned) return sourceText(ui.frame, learned);
    if (each === step) return axes.isThere ? 'Movement seen' : 'Listening…';
    return axes.isToCome(each) ? 'To come' : 'Skipped';
  };
  const advice = `Take your time, then press ${confirmKey(ui.frame) ?? 'Next'}. Each control may be on a different device.`;
  return (
    <Step
      {...ui}
      prompt={`${STEP_NAMES[step]}: ${PROMPTS[step][position]}`}
      advice={wasRefused ? REFUSALS[position] : advice}
      isWarning={wasRefused}
      buttons={
        <>
          <Button onPress={() => axes.skip()}>Skip this one</Button>
          <StartAgain {...ui} wizard={wizard} />
          <BackButton {...ui} />
        </>
      }
    >
      <Outcomes rows={WIZARD_STEPS.map((each) => [STEP_NAMES[each], outcomeOf(each)])} />
    </Step>
  );
}

function Check({ wizard, ...ui }: Props): JSX.Element {
  const isEmpty = wizard.axes.learned.size === 0;
  return (
    <Step
      {...ui}
      prompt={isEmpty ? 'No axis was learned' : 'Try each control before you save'}
      advice={
        isEmpty ? 'You can still choose buttons.' : 'Each bar should go the way that you mean. Buttons come next.'
      }
      buttons={
        <>
          <StartAgain {...ui} wizard={wizard} />
          <BackButton {...ui} />
        </>
      }
    >
      <LiveCheck frame={ui.frame} wizard={wizard.axes} />
    </Step>
  );
}

function Leaving(ui: UiProps): JSX.Element {
  return (
    <Step
      {...ui}
      prompt="Leave without saving?"
      advice="What the game has just learned will be lost."
      buttons={<BackButton {...ui} label="Discard and leave" />}
    />
  );
}

function ButtonOutcomes({ wizard }: Props): JSX.Element {
  const { offer, buttons } = wizard;
  const outcomeOf = (each: Offer): string => {
    const given = buttons.get(each);
    if (given) return `${given.controller.nameOf(given.source)} of ${given.controller.name}`;
    if (each === offer) return 'Listening…';
    return offer && OFFERS.indexOf(each) > OFFERS.indexOf(offer) ? 'To come' : 'Skipped';
  };
  return <Outcomes rows={OFFERS.map((each) => [OFFER_NAMES[each], outcomeOf(each)])} />;
}

function Buttons({ wizard, ...ui }: Props): JSX.Element {
  const { offer = 'brake', remark } = wizard;
  const { device } = ui.frame.input;
  const back = device.kind === 'gamepad' && device.backButton;
  const skipping = back
    ? `Tap ${device.nameOf(back)} to skip this one, or hold it to choose it.`
    : 'Each is saved as you choose it.';
  return (
    <Step
      {...ui}
      prompt={`${OFFER_NAMES[offer]}: press a button, or work a switch or a pedal`}
      advice={remark || skipping}
      isWarning={remark !== ''}
      buttons={<Button onPress={() => wizard.skipOffers()}>Skip the rest</Button>}
    >
      <ButtonOutcomes {...ui} wizard={wizard} />
    </Step>
  );
}

function Done({ wizard, ...ui }: Props): JSX.Element {
  return (
    <Step
      {...ui}
      prompt="All done, and saved"
      advice={wizard.remark || 'Settings has the other bindings, and the feel of each axis.'}
      isWarning={wizard.remark !== ''}
    >
      <ButtonOutcomes {...ui} wizard={wizard} />
    </Step>
  );
}

const STAGES: Record<Stage, (props: Props) => JSX.Element> = {
  axes: Axes,
  check: Check,
  leaving: Leaving,
  buttons: Buttons,
  done: Done,
};

export function WizardScreen({ screen: { setup: wizard }, ...ui }: ScreenProps<'wizard'>): JSX.Element {
  const Content = STAGES[wizard.stage];
  return (
    <Menu name="page wizard" label="Set up a controller">
      <h1>Set up a controller</h1>
      <Content {...ui} wizard={wizard} />
    </Menu>
  );
}
