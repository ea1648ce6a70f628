// What the title, a briefing and the pause menu say of the flight that is chosen.
import type { JSX } from 'preact';
import type { Frame } from '../../app/frame';
import { challengeText } from '../../app/verdicts';
import { capitalised, clockTime, IN_LAND, resultText } from '../../app/wording';
import type { City } from '../../world/city';
import { Button } from '../parts';
import type { UiProps } from '../props';

export function PlaceName({ city }: { city: City }): JSX.Element {
  return (
    <>
      <bdi>{city.name}</bdi>, {IN_LAND[city.land]}
    </>
  );
}

export function conditionsText({ attempt: { stage, player }, sky, hour }: Frame): string {
  return [stage?.label, player.craft.label, capitalised(sky.weather), clockTime(hour)].filter(Boolean).join(' · ');
}

export function Challenged({ frame: { attempt } }: UiProps): JSX.Element | null {
  return attempt.rivals.given ? <p class="challenged">{challengeText(attempt)}</p> : null;
}

/** What can be done with the run to beat. */
export function RivalButtons({ frame: { attempt, friend }, send }: UiProps): JSX.Element | null {
  const { main: rival, given } = attempt.rivals;
  if (!rival) return null;
  const isFriend = friend?.run === rival;
  return (
    <>
      <Button onPress={() => send('watch', rival)}>
        {given ? 'Watch the run to beat' : 'Watch your best'}: {resultText(rival)}
      </Button>
      {isFriend && <Button onPress={() => send('dropFriend')}>Drop the challenge</Button>}
      {isFriend && 'file' in friend.source && (
        <Button onPress={() => send('claimFriend')}>This run is mine: keep it</Button>
      )}
    </>
  );
}
