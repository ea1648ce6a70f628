import './cities.css';
import type { JSX } from 'preact';
import { destinationOf } from '../../app/choice';
import { dailyRace, destinationMeant, rolledName } from '../../app/city-names';
import { cityLabel, IN_LAND } from '../../app/wording';
import { type Destination, destinationKey, isSameDestination, LINK_DEFAULT, SHOWCASE } from '../../world/lands';
import { LandPicker } from '../chooser/land-picker';
import { Button, Menu } from '../parts';
import type { ScreenProps } from '../props';
import { BackButton, MainButton } from '../screens/buttons';
import { Switch } from '../settings/fields';

export function Cities({ screen: { typed, keepsLand }, ...ui }: ScreenProps<'cities'>): JSX.Element {
  const { frame, send } = ui;
  const { favourites } = frame.progress;
  const here = destinationOf(frame.choice.city);
  const meant = destinationMeant(typed, here, keepsLand);
  const shown = meant ?? here;
  const listed = new Map([LINK_DEFAULT, SHOWCASE, ...favourites.all].map((each) => [destinationKey(each), each]));
  const visitTyped = (event: Event): void => {
    event.preventDefault();
    send('visitTyped');
  };
  const wayTo = (destination: Destination, label = cityLabel(destination.city)): JSX.Element => (
    <Button
      key={destinationKey(destination) + label}
      onPress={() => send('chooseCity', destination.city, destination.land)}
    >
      <span>
        <bdi>{label}</bdi> <small>{IN_LAND[destination.land]}</small>
      </span>
    </Button>
  );
  return (
    <Menu name="cities" label="Cities">
      <h1>Cities</h1>
      <p class="place">
        {isSameDestination(shown, here) ? 'This is' : 'You will fly in'} <bdi>{shown.city}</bdi>, {IN_LAND[shown.land]}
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
          placeholder="Type any name: each is a city"
          autocomplete="off"
          value={typed}
          onInput={({ currentTarget }) => send('typeCity', currentTarget.value)}
        />
        <button type="submit">Go there</button>
      </form>
      <LandPicker value={shown.land} onChange={(land) => send('chooseLand', land)} />
      <div class="keeping">
        <div class="field">
          <span>{keepsLand ? `New names stay ${IN_LAND[shown.land]}` : 'Each name suggests a land'}</span>
          <Button onPress={() => send('keepLand', !keepsLand)}>
            {keepsLand ? 'Let names choose' : 'Stay in this land'}
          </Button>
        </div>
        <Switch
          label="Keep this city as a favourite"
          value={meant !== undefined && favourites.has(meant)}
          onChange={(is) => send('setFavourite', is)}
        />
      </div>
      <div class="buttons ways">
        {wayTo(dailyRace(), 'Today’s city')}
        {[...listed.values()].map((destination) => wayTo(destination))}
      </div>
    </Menu>
  );
}
