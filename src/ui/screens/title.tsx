import type { JSX } from 'preact';
import { dailyRace } from '../../app/city-names';
import type { Frame } from '../../app/frame';
import { flightName, IN_LAND } from '../../app/wording';
import { allStages, DEFAULT_KIND } from '../../challenges/catalogue';
import { guideFor } from '../guide';
import { Button, KeyList, Menu } from '../parts';
import type { UiProps } from '../props';
import { CommonButtons, MainButton } from './buttons';
import { Challenged, conditionsText, PlaceName, RivalButtons } from './flight-facts';
import { MedalTargets } from './medals';

/** What Fly will start. */
function AskedFlight(ui: UiProps): JSX.Element {
  const { frame } = ui;
  const { attempt } = frame;
  return (
    <div class="asked">
      <Challenged {...ui} />
      <p>
        <strong>{flightName(attempt)}</strong> {conditionsText(frame)}
      </p>
      {attempt.challenge.blurb && <p class="blurb">{attempt.challenge.blurb}</p>}
      <MedalTargets attempt={attempt} result={attempt.rivals.best?.result} />
    </div>
  );
}

function nextStageText({ career: { next } }: Frame): string {
  if (next) return `Stage ${next.number}: ${next.title}`;
  return allStages().length > 0 ? 'Gold on every stage' : 'Your career';
}

/** The three ways in, after the flight that was asked for. */
function MainChoices(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  const { choice, friend, attempt, rules } = frame;
  const { isAsked } = choice;
  const daily = dailyRace();
  return (
    <div class="doors">
      <MainButton {...ui} line={isAsked ? undefined : nextStageText(frame)} />
      {isAsked && !attempt.stage ? (
        <Button line="Craft, land, sky, mode" onPress={() => send('openChooser')}>
          Change flight
        </Button>
      ) : (
        <Button line="Any craft, land and sky" onPress={() => send('openChooser', DEFAULT_KIND.mode)}>
          Free flight
        </Button>
      )}
      {isAsked && (
        <Button line={nextStageText(frame)} onPress={() => send('continueCareer')}>
          {rules.visit === 'first' ? 'Start the career' : 'Continue'}
        </Button>
      )}
      <Button line={`Race ${daily.course}, ${IN_LAND[daily.land]}`} onPress={() => send('chooseDaily')}>
        Today’s race
      </Button>
      {friend && friend.run !== attempt.rivals.given && (
        <Button isInviting onPress={() => send('chooseFriend')}>
          Back to the challenge
        </Button>
      )}
    </div>
  );
}

function AllOffers(ui: UiProps): JSX.Element {
  const { frame, send } = ui;
  return (
    <>
      <MainChoices {...ui} />
      <div class="quiet">
        {frame.choice.isAsked && <RivalButtons {...ui} />}
        <Button onPress={() => send('open', 'career')}>Career</Button>
        <Button onPress={() => send('open', 'logbook')}>Logbook</Button>
        <Button onPress={() => send('open', 'records')}>Records</Button>
        <Button onPress={() => send('open', 'lessons')}>Flight school</Button>
        <CommonButtons {...ui} />
      </div>
    </>
  );
}

/** A first visit has one thing to press. */
function FirstOffer(ui: UiProps): JSX.Element {
  return (
    <>
      <div class="doors alone">
        <MainButton {...ui} />
      </div>
      <div class="quiet">
        <Button onPress={() => ui.send('showAllWays')}>More ways to play</Button>
        <CommonButtons {...ui} />
      </div>
    </>
  );
}

export function Title(ui: UiProps): JSX.Element {
  const { frame } = ui;
  const { choice, attempt, rules, friend, phase } = frame;
  const { isAsked } = choice;
  // Nothing is offered before it is known what to offer. The confirm key is heard all the same.
  const isWaiting = rules.visit === 'starting' || (rules.visit === 'unknown' && !isAsked);
  const isFirst = rules.visit === 'first' && !isAsked && !friend && !rules.showsAllWays;
  const Offers = isFirst ? FirstOffer : AllOffers;
  const name = `title visit-${rules.visit}${attempt.challenge.blurb && isAsked ? ' has-briefing' : ''}`;
  return (
    <Menu key={`${isWaiting} ${isFirst}`} name={name} label="Title">
      <h1>
        Cube<span>wing</span>
      </h1>
      <p class="place">
        {phase === 'loading' ? 'Building' : 'Over'} <PlaceName city={choice.city} />
      </p>
      {isAsked && !isWaiting && <AskedFlight {...ui} />}
      <div class={isWaiting ? 'offers is-waiting' : 'offers'}>
        <Offers {...ui} />
      </div>
      {isAsked && !isWaiting && !attempt.challenge.blurb && <KeyList name="hints" rows={guideFor(frame).basics} />}
    </Menu>
  );
}
