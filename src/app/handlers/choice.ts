import { RACE_MODE } from '../../challenges/modes';
import { craftNamed } from '../../crafts/catalogue';
import { LONGEST_NAME } from '../../storage/link';
import type { Destination, Land } from '../../world/lands';
import { destinationOf } from '../choice';
import { dailyRace, destinationMeant, destinationNamed } from '../city-names';
import type { CareerCommands, ChoiceCommands } from '../commands';
import { careerHandlers } from './career';
import { goToRun } from './go-to-run';
import type { Parts } from './parts';

const BAD_NAME = `A city’s name has 1 to ${LONGEST_NAME} visible characters.`;

export function choiceHandlers(parts: Parts): ChoiceCommands & CareerCommands {
  const { session, flow, notices, store, progress } = parts;
  const { stack } = flow;

  function typeCity(typed: string): void {
    const screen = stack.find('cities');
    if (screen) screen.typed = typed;
    notices.remove(BAD_NAME);
  }

  const chosen = (): Destination => destinationOf(session.choice.city);
  const keepsLand = (): boolean => stack.find('cities')?.keepsLand === true;
  const meant = (): Destination | undefined =>
    destinationMeant(stack.find('cities')?.typed ?? '', chosen(), keepsLand());

  function show(destination: Destination): void {
    const city = session.cityAt(destination);
    if (city !== session.choice.city) session.choose({ city });
  }

  function goTo(destination: Destination): void {
    show(destination);
    typeCity('');
  }

  /** It shows at once, behind the menu. What is typed stays, since it may be half a name. */
  function chooseLand(land: Land): void {
    const screen = stack.find('cities');
    show({ ...(meant() ?? chosen()), land });
    if (screen) screen.keepsLand = true;
  }

  /** Says what is wrong, if the name that is typed is no name. */
  function withCity(use: (destination: Destination) => void): void {
    const destination = meant();
    if (destination) use(destination);
    else notices.tell(BAD_NAME);
  }

  return {
    ...careerHandlers(parts),
    typeCity,
    chooseLand,

    chooseCity(city, land): void {
      goTo(land ? { city, land } : destinationNamed(city, chosen(), keepsLand()));
    },

    keepLand(isKept): void {
      const screen = stack.find('cities');
      if (isKept) chooseLand((meant() ?? chosen()).land);
      else if (screen) screen.keepsLand = false;
    },

    chooseMode(mode): void {
      if (mode !== session.attempt.kind.mode) session.choose({ mode });
    },

    chooseCourse(course): void {
      if (course !== session.choice.course) session.choose({ course });
    },

    openChooser(mode): void {
      flow.pause();
      if (stack.top.name === 'briefing') stack.close();
      session.leaveStage();
      if (mode && mode !== session.attempt.kind.mode) session.choose({ mode });
      // The pause menu has the crafts itself.
      const first = stack.top.name === 'pause' ? 'land' : 'craft';
      stack.open({ name: 'chooser', tab: session.attempt.kind.courseName ? 'mode' : first });
    },

    showChoices(tab): void {
      const screen = stack.find('chooser');
      if (screen) screen.tab = tab;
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
      const daily = dailyRace();
      flow.brief({ city: session.cityAt(daily), mode: RACE_MODE, course: daily.course });
    },

    chooseFriend(): void {
      if (session.friend) goToRun(parts, session.friend.run);
    },

    dropFriend(): void {
      const { stage } = session.attempt;
      session.setFriend(undefined);
      session.choose(stage ? { mode: session.choice.mode, stage: stage.number } : {});
    },

    visitTyped(): void {
      // After a land has been picked, “there” is that land.
      if (!stack.find('cities')?.typed.trim() && !keepsLand()) notices.tell(BAD_NAME);
      else
        withCity((destination) => {
          goTo(destination);
          // A fresh screen has the focus on Fly.
          const chooser = stack.find('chooser');
          stack.reset(...(chooser ? [{ ...chooser }] : []));
        });
    },

    fly(): void {
      withCity((destination) => {
        goTo(destination);
        flow.fly();
      });
    },

    setFavourite(isFavourite): void {
      const { favourites } = progress;
      withCity((destination) => void (isFavourite ? favourites.add([destination]) : favourites.remove(destination)));
    },
  };
}
