import { RACE } from '../../challenges/race/race';
import { craftNamed } from '../../crafts/catalogue';
import { LONGEST_NAME } from '../../storage/link';
import { cityMeant, dailyRace } from '../city-names';
import type { ChoiceCommands } from '../commands';
import { goToRun } from './go-to-run';
import type { Parts } from './parts';

const BAD_NAME = `A city’s name has 1 to ${LONGEST_NAME} visible characters.`;

export function choiceHandlers(parts: Parts): ChoiceCommands {
  const { session, flow, notices, store, progress } = parts;
  const { stack } = flow;

  function typeCity(typed: string): void {
    const screen = stack.find('cities');
    if (screen) screen.typed = typed;
    notices.remove(BAD_NAME);
  }

  function chooseCity(name: string): void {
    const city = session.cityNamed(name);
    if (city !== session.choice.city) session.choose({ city });
    typeCity('');
  }

  /** Says what is wrong, if the name that is typed is no name. */
  function withCity(use: (name: string) => void): void {
    const name = cityMeant(stack.find('cities')?.typed ?? '', session.choice.city.name);
    if (name) use(name);
    else notices.tell(BAD_NAME);
  }

  return {
    typeCity,
    chooseCity,

    chooseMode(mode): void {
      if (mode !== session.attempt.kind.mode) session.choose({ mode });
    },

    chooseCourse(course): void {
      if (course !== session.choice.course) session.choose({ course });
    },

    chooseCraft(name): void {
      const craft = craftNamed(name);
      if (craft === session.choice.craft) return;
      flow.endAttempt('Change craft', () => {
        store.change({ craft: name });
        session.choose({ craft });
      });
    },

    chooseStart(start): void {
      store.change({ start });
      if (start !== session.choice.start) session.choose({ start });
    },

    chooseDaily(): void {
      const { city, course } = dailyRace();
      session.choose({ city: session.cityNamed(city), mode: RACE.mode, course });
    },

    chooseFriend(): void {
      if (session.friend) goToRun(parts, session.friend.run);
    },

    dropFriend(): void {
      session.setFriend(undefined);
      session.choose({});
    },

    visitTyped(): void {
      if (!stack.find('cities')?.typed.trim()) notices.tell(BAD_NAME);
      else
        withCity((name) => {
          chooseCity(name);
          stack.reset();
        });
    },

    fly(): void {
      withCity((name) => {
        chooseCity(name);
        flow.fly();
      });
    },

    setFavourite(isFavourite): void {
      withCity((name) => void (isFavourite ? progress.favourites.add([name]) : progress.favourites.remove(name)));
    },
  };
}
