import './career.css';
import type { JSX } from 'preact';
import { flightName } from '../../app/wording';
import type { Stage } from '../../challenges/career/stage';
import { Button, Menu } from '../parts';
import type { UiProps } from '../props';
import { BackButton, MainButton } from '../screens/buttons';
import { Challenged, conditionsText, PlaceName, RivalButtons } from '../screens/flight-facts';
import { MedalTargets } from '../screens/medals';

export function PassOver({ send }: UiProps): JSX.Element {
  return <Button onPress={() => send('passOver')}>Pass over</Button>;
}

const kickerOf = (stage?: Stage): string => (stage ? `${stage.chapter.title} · Stage ${stage.number}` : 'Today’s race');

/** Of a stage, or of today's race. It keeps to one corner, and leaves the rest to the place. */
export function Briefing(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const { attempt, career } = frame;
  const { stage, challenge, rivals } = attempt;
  return (
    // Each briefing opens with the focus on Fly.
    <Menu key={stage?.number} name="briefing" label="Briefing">
      <p class="kicker">{kickerOf(stage)}</p>
      <h1>{stage?.title ?? flightName(attempt)}</h1>
      <Challenged {...ui} />
      <p class="blurb">{stage?.briefing ?? challenge.blurb}</p>
      <p class="tip">
        {conditionsText(frame)} · <PlaceName city={attempt.city} />
      </p>
      <MedalTargets attempt={attempt} result={rivals.best?.result} medal={stage && career.medalOn(stage)} />
      <div class="buttons">
        <MainButton {...ui} />
        <RivalButtons {...ui} />
        {stage && !career.medalOn(stage) && <PassOver {...ui} />}
        {!stage && <Button onPress={() => send('openChooser')}>Change flight</Button>}
        <BackButton {...ui} />
      </div>
    </Menu>
  );
}
