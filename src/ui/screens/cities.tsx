import type { JSX } from 'preact';
import { cityMeant, dailyRace, rolledName } from '../../app/city-names';
import { cityLabel } from '../../app/wording';
import { canonicalName, DEFAULT_CITY } from '../../world/name';
import { Button, Menu } from '../parts';
import type { ScreenProps } from '../props';
import { Switch } from '../settings/fields';
import { BackButton, MainButton } from './buttons';

export function Cities({ screen: { typed }, ...ui }: ScreenProps<'cities'>): JSX.Element {
  const { frame, send } = ui;
  const { favourites } = frame.progress;
  const here = frame.choice.city.name;
  const meant = cityMeant(typed, here);
  const others = favourites.names.filter((name) => canonicalName(name) !== canonicalName(DEFAULT_CITY));
  const visitTyped = (event: Event): void => {
    event.preventDefault();
    send('visitTyped');
  };
  const wayTo = (name: string, label = cityLabel(name)): JSX.Element => (
    <Button key={name} onPress={() => send('chooseCity', name)}>
      <bdi>{label}</bdi>
    </Button>
  );
  return (
    <Menu name="cities" label="Cities">
      <h1>Cities</h1>
      <p class="place">
        Every name is a city. {meant && meant !== here ? 'You will fly in' : 'This is'} <bdi>{meant ?? here}</bdi>
      </p>
      <div class="buttons">
        <MainButton {...ui} />
        <Button onPress={() => send('chooseCity', rolledName())}>Roll a name</Button>
        <BackButton {...ui} />
      </div>
      <form class="buttons" onSubmit={visitTyped}>
        <input
          type="text"
          aria-label="A city’s name"
          placeholder="Type any name"
          autocomplete="off"
          value={typed}
          onInput={({ currentTarget }) => send('typeCity', currentTarget.value)}
        />
        <button type="submit">Go there</button>
      </form>
      <Switch
        label="Keep this city as a favourite"
        value={meant !== undefined && favourites.has(meant)}
        onChange={(is) => send('setFavourite', is)}
      />
      <div class="buttons">
        {wayTo(dailyRace().city, 'Today’s city')}
        {[DEFAULT_CITY, ...others].map((name) => wayTo(name))}
      </div>
    </Menu>
  );
}
