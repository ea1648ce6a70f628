// What each press means, on whichever screen is up.
import type { Action } from '../input/actions';
import { moveFocus, pressFirst, pressFocused } from './focus';
import type { Shell } from './shell';

/** Start, on a pad, both stops and goes on. */
function pauseOrResume(shell: Shell): void {
  const { game, viewing } = shell;
  if (game.isUnderWay) game.pause();
  else if (viewing.isFraming) viewing.close();
  else if (game.replay) game.replay.toggle();
  else if (shell.isAsking) shell.passLesson();
  else if (game.phase === 'finished' || shell.page === 'records') pressFirst();
  else if (!shell.wizard) shell.fly();
}

/** The key that opens the map or photo mode closes it too. */
function toggle({ game, viewing, page, wizard }: Shell, isOpen: boolean, open: () => void): void {
  if (isOpen) viewing.close();
  else if (!(viewing.isFraming || page || wizard || game.phase === 'loading')) open();
}

function toggleHelp(shell: Shell): void {
  if (shell.page === 'help') shell.back();
  else if (!(shell.viewing.isFraming || shell.wizard)) shell.open('help');
}

/** In flight, and on the two screens that offer it: the pause menu and the results. */
function restart(shell: Shell): void {
  const { game, page, wizard } = shell;
  const isOffered = (game.phase === 'paused' || game.phase === 'finished') && !(page || wizard);
  if (game.isUnderWay || isOffered) shell.restart();
}

const COMMANDS: Partial<Record<Action, (shell: Shell) => void>> = {
  confirm: ({ input }) => pressFocused(input.device === input.desk),
  up: () => moveFocus('up'),
  down: () => moveFocus('down'),
  left: () => moveFocus('left'),
  right: () => moveFocus('right'),
  back: (shell) => shell.back(),
  setUp: (shell) => shell.startWizard(),
  pause: pauseOrResume,
  restart,
  help: toggleHelp,
  view: ({ viewing }) => viewing.nextView(),
  map: (shell) => toggle(shell, shell.viewing.map !== undefined, () => shell.viewing.openMap()),
  photo: (shell) => toggle(shell, shell.game.photo !== undefined, () => shell.viewing.openPhoto()),
  inspector: ({ viewing }) => viewing.toggleInspector(),
  mute: ({ store }) => store.change({ muted: !store.current.muted }),
};

export function perform(action: Action, shell: Shell): void {
  COMMANDS[action]?.(shell);
}
