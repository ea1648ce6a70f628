// The screens that hold a flight still.
import './pause.css';
import type { JSX } from 'preact';
import { courseName } from '../../app/wording';
import { DEFAULT_KIND } from '../../challenges/catalogue';
import { CRAFTS } from '../../crafts/list';
import { PassOver } from '../career/briefing';
import { shortcutFor } from '../guide';
import { Button, Menu } from '../parts';
import type { ScreenProps, UiProps } from '../props';
import { Options, Switch, tied } from '../settings/fields';
import { BackButton, CommonButtons, MainButton } from './buttons';
import { PlaceName } from './flight-facts';
import { StartOptions, WeatherOptions } from './flight-options';
import { MedalTargets } from './medals';
import { BackToFreeFlight } from './way-back';

/** A stage has its own craft and weather. In a contest or on a small screen, the weather is left to Change flight. */
function FlightOptions(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  return (
    <>
      <Options
        label="Craft"
        options={CRAFTS.map(({ name, label }) => [name, label] as const)}
        value={frame.choice.craft.name}
        onChange={(name) => send('chooseCraft', name)}
      />
      <StartOptions {...ui} />
      {!frame.attempt.kind.contest && (
        <div class="quick-weather">
          <WeatherOptions {...tied(ui, 'weather')} />
        </div>
      )}
    </>
  );
}

export function Pause(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const { attempt, input, settings, camera, career } = frame;
  const { stage, status, kind } = attempt;
  const device = input.steering;
  const canChange = !stage && !kind.isDetour;
  return (
    <Menu name="pause" label="Paused">
      <h1>Paused</h1>
      <p class="place">
        {kind.contest ? (
          courseName(attempt.entry)
        ) : (
          <>
            Over <PlaceName city={attempt.city} />
          </>
        )}
      </p>
      {stage && <p class="blurb">{stage.briefing}</p>}
      <MedalTargets attempt={attempt} result={attempt.rivals.best?.result} medal={stage && career.medalOn(stage)} />
      <div class="buttons">
        <MainButton {...ui} />
        {attempt.referee.skip && <Button onPress={() => send('skipLesson')}>Skip this step</Button>}
        <Button hint={shortcutFor('restart', frame)} onPress={() => send('restart')}>
          Restart
        </Button>
        <BackToFreeFlight {...ui} />
        {attempt.canPractise && <Button onPress={() => send('practise')}>Practise from the last gate</Button>}
        {stage && career.isStuckOn(stage) && <PassOver {...ui} />}
        {!attempt.player.craft.scheme.rotors && (
          <Button onPress={() => send('invertPitch')}>
            <span>
              Invert pitch: {device.shaping('pitch', settings).invert ? 'on' : 'off'} <small>{device.name}</small>
            </span>
          </Button>
        )}
        <Button hint={shortcutFor('map', frame)} onPress={() => send('openMap')}>
          Map
        </Button>
        <Button hint={shortcutFor('photo', frame)} onPress={() => send('openPhoto')}>
          Photo mode
        </Button>
        <CommonButtons {...ui} />
        {stage && <Button onPress={() => send('open', 'career')}>Career</Button>}
        <Button onPress={() => send('toTitle')}>{status.lesson && !stage ? 'Leave school' : 'Main menu'}</Button>
      </div>
      <div class="choices">
        {!stage && <FlightOptions {...ui} />}
        <div class="choices switches">
          {canChange && <Button onPress={() => send('openChooser')}>Change flight</Button>}
          {kind === DEFAULT_KIND && <Switch label="Quiet flight" {...tied(ui, 'quietFlight')} />}
          {input.device.kind !== 'touch' && (
            <Switch
              label="Camera inspector"
              value={camera.inspector !== undefined}
              onChange={() => send('toggleInspector')}
            />
          )}
        </div>
      </div>
    </Menu>
  );
}

export function Confirm({ screen, ...ui }: ScreenProps<'confirm'>): JSX.Element {
  return (
    <Menu name="pause" label="End this flight?">
      <h1>End this flight?</h1>
      <p class="place">{courseName(ui.frame.attempt.entry)}. What you have flown so far would be lost.</p>
      <div class="buttons">
        <MainButton {...ui} />
        <Button onPress={() => ui.send('proceed')}>{screen.action}</Button>
        <BackButton {...ui} />
      </div>
    </Menu>
  );
}
