import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { canonicalName, DEFAULT_CITY } from '../../city/name';
import { cityName, LONGEST_NAME } from '../../storage/link';
import { dailyRace, rolledName } from '../city-names';
import { Button, Menu } from '../parts';
import { Switch } from '../settings/fields';
import type { ScreenProps } from '../shell';
import { cityLabel } from '../wording';
import { BackButton, FlyButton } from './buttons';

export function Cities({ shell }: ScreenProps): JSX.Element {
  const { game, lobby, progress, notices } = shell;
  const { favourites } = progress;
  const field = useRef<HTMLInputElement>(null);
  const here = game.city.name;
  const others = favourites.names.filter((name) => canonicalName(name) !== canonicalName(DEFAULT_CITY));
  const visitTyped = (event: Event): void => {
    const name = cityName(field.current?.value ?? '');
    event.preventDefault();
    if (name) {
      lobby.chooseCity(name);
      shell.back();
    } else {
      notices.add(`A city’s name has 1 to ${LONGEST_NAME} visible characters.`);
    }
  };
  const wayTo = (name: string, label = cityLabel(name)): JSX.Element => (
    <Button key={name} onPress={() => lobby.chooseCity(name)}>
      <bdi>{label}</bdi>
    </Button>
  );
  return (
    <Menu name="cities" label="Cities">
      <h1>Cities</h1>
      <p class="place">
        Every name is a city. This is <bdi>{here}</bdi>
      </p>
      <div class="buttons">
        <FlyButton shell={shell} />
        <Button onPress={() => lobby.chooseCity(rolledName())}>Roll a name</Button>
        <BackButton shell={shell} />
      </div>
      <form class="buttons" onSubmit={visitTyped}>
        <input ref={field} type="text" aria-label="A city’s name" placeholder="Type any name" autocomplete="off" />
        <button type="submit">Go there</button>
      </form>
      <Switch
        label="Keep this city as a favourite"
        value={favourites.has(here)}
        onChange={(is) => (is ? favourites.add([here]) : favourites.remove(here))}
      />
      <div class="buttons">
        {wayTo(dailyRace().city, 'Today’s city')}
        {[DEFAULT_CITY, ...others].map((name) => wayTo(name))}
      </div>
    </Menu>
  );
}
