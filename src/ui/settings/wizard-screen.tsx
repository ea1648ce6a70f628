import type { JSX } from 'preact';
import { WIZARD_STEPS, type Wizard, type WizardStep } from '../../input/pads/wizard';
import { Button, Menu } from '../parts';
import { BackButton } from '../screens/buttons';
import type { ScreenProps } from '../shell';

const WORDS: Record<WizardStep, { name: string; go: string; back: string }> = {
  pitch: { name: 'Pitch', go: 'Pull back all the way, and hold', back: 'Now let go' },
  roll: { name: 'Roll', go: 'Roll right all the way, and hold', back: 'Now let go' },
  yaw: { name: 'Rudder', go: 'Twist right or press the right pedal, and hold', back: 'Now let go' },
  thrust: { name: 'Throttle', go: 'Go from idle to full throttle, and hold', back: 'Now back to idle, or let go' },
};

export function WizardScreen({ shell, wizard }: ScreenProps & { wizard: Wizard }): JSX.Element {
  const { step, lessons, isReturning } = wizard;
  const outcomeOf = (each: WizardStep): string => {
    const lesson = lessons.find((learned) => learned.step === each);
    const device = shell.input.controllers.all.find(({ key }) => key === lesson?.device);
    if (lesson) return `${lesson.centres ? 'Axis' : 'Lever'} ${lesson.axis + 1} of ${device?.name ?? 'a controller'}`;
    return each === step
      ? 'Listening…'
      : step && WIZARD_STEPS.indexOf(each) > WIZARD_STEPS.indexOf(step)
        ? 'To come'
        : 'Skipped';
  };
  return (
    <Menu name="page wizard" label="Set up a controller">
      <h1>Set up a controller</h1>
      <p class="prompt" role="status">
        {step ? WORDS[step][isReturning ? 'back' : 'go'] : lessons.length > 0 ? 'All done' : 'Nothing was learned'}
      </p>
      <dl class="table">
        {WIZARD_STEPS.map((each) => (
          <div key={each}>
            <dt>{WORDS[each].name}</dt>
            <dd>{outcomeOf(each)}</dd>
          </div>
        ))}
      </dl>
      <div class="buttons">
        <Button
          isPrimary={!step}
          hint={shell.input.device.menuKey('confirm')}
          onPress={() => (step ? wizard.skip() : shell.saveWizard())}
        >
          {step ? 'Skip this one' : 'Save'}
        </Button>
        <Button onPress={() => shell.startWizard()}>Start again</Button>
        <BackButton shell={shell} />
      </div>
      <p class="tip">Each control may be on a different device.</p>
    </Menu>
  );
}
