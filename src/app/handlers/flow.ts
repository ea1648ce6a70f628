import { craftNamed } from '../../crafts/catalogue';
import { destinationOf } from '../choice';
import type { FlowCommands } from '../commands';
import type { Rebinding } from '../controls/rebinding';
import type { Page, Screen, Tab } from '../screens/screen';
import { RecordList } from '../sharing/record-list';
import type { Parts } from './parts';

export function flowHandlers({ session, flow, input, progress, store }: Parts, rebinding: Rebinding): FlowCommands {
  const { stack } = flow;
  let lastTab: Tab = 'flight';

  const pages: Record<Page, () => Screen> = {
    help: () => ({ name: 'help' }),
    lessons: () => ({ name: 'lessons', craft: session.choice.craft.name }),
    career(): Screen {
      // Another tab may have won a medal.
      void progress.load();
      return { name: 'career', ...flow.preview };
    },
    logbook(): Screen {
      // Another tab may have flown.
      void progress.load();
      return { name: 'logbook' };
    },
    cities(): Screen {
      // Another tab may have kept a favourite.
      void progress.load();
      return { name: 'cities', typed: '', keepsLand: false };
    },
    records: () => ({ name: 'records', list: new RecordList(progress, destinationOf(session.choice.city)) }),
    settings(): Screen {
      const onClose = (): void => {
        lastTab = screen.tab;
        rebinding.cancel();
        rebinding.dismissReport();
      };
      const screen: Screen<'settings'> = { name: 'settings', tab: lastTab, device: input.device, rebinding, onClose };
      return screen;
    },
  };

  return {
    open(page): void {
      // It lies over the pause menu, so that Back never drops the player into the air.
      flow.pause();
      stack.open(pages[page]());
    },

    proceed(): void {
      const screen = stack.find('confirm');
      if (!screen) return;
      stack.close(screen);
      screen.proceed();
    },

    practise(): void {
      if (!session.attempt.canPractise) return;
      session.attempt.practise();
      input.settle({ keepsCruise: true });
      flow.fly();
    },

    showLessons(craft): void {
      const screen = stack.find('lessons');
      if (screen) screen.craft = craft;
    },

    startDetour(mode, course, craft): void {
      session.startDetour(mode, course, craft === undefined ? undefined : craftNamed(craft));
      input.settle();
      flow.fly();
    },

    skipLesson(): void {
      flow.fly();
      session.attempt.skipLesson();
    },

    tryOtherMouse(): void {
      store.change({ mouse: store.current.mouse === 'aim' ? 'free' : 'aim' });
      flow.fly();
      session.attempt.repeatLesson();
    },

    flyOn(mode, course): void {
      session.leave();
      if (mode !== session.choice.mode) session.choose({ mode, course: course ?? session.choice.course });
      flow.fly();
    },

    flyNextCourse(): void {
      session.choose({ course: session.choice.course + 1 });
      input.settle();
      flow.fly();
    },
  };
}
