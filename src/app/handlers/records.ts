import { Replay } from '../../challenges/replay';
import type { Run } from '../../challenges/run';
import { runFile } from '../../storage/files';
import type { RecordCommands } from '../commands';
import { goToRun } from './go-to-run';
import { linkTo } from './link-to';
import type { AllParts } from './parts';

const GONE = 'That record could not be read. It may have been deleted in another tab.';
const NOT_DELETED = {
  changed: 'That record has been beaten in another tab, so it was not deleted. The list now shows the new one.',
  refused: 'The browser would not let the game delete that record.',
} as const;

export function recordHandlers(parts: AllParts): RecordCommands {
  const { session, flow, notices, transfers, progress, platform } = parts;
  const { stack } = flow;
  let presses = 0;

  /** Nothing if the player has gone on to another screen by the time that it is read. */
  async function read(key: string): Promise<Run | undefined> {
    const screen = stack.top;
    const run = await progress.records.bestOn(key);
    if (screen !== stack.top) return undefined;
    if (!run) notices.tell(GONE);
    return run;
  }

  /** The same, once its course is ready. Nothing if another has been asked for since. */
  async function prepared(key: string): Promise<Run | undefined> {
    const [screen, press] = [stack.top, ++presses];
    const isWanted = (): boolean => screen === stack.top && press === presses;
    const run = await read(key);
    if (run) await session.prepare(run, isWanted);
    return isWanted() ? run : undefined;
  }

  return {
    async goToRecord(key): Promise<void> {
      const run = await prepared(key);
      if (run) goToRun(parts, run);
    },

    async watchRecord(key): Promise<void> {
      const run = await prepared(key);
      if (run) stack.open({ name: 'replay', replay: new Replay(run, session.cityAt(run)) });
    },

    shareRecord(key): void {
      void transfers.copy(
        key,
        read(key).then((run) => run && linkTo(run, parts)),
      );
    },

    async saveRecord(key): Promise<void> {
      const run = await read(key);
      if (run) platform.save(runFile(run));
    },

    async deleteRecord(key): Promise<void> {
      const outcome = await stack.find('records')?.list.remove(key);
      if (outcome && outcome !== 'removed') notices.tell(NOT_DELETED[outcome]);
      session.recallRecord();
    },

    async restoreRecord(key): Promise<void> {
      await stack.find('records')?.list.restore(key);
      session.recallRecord();
    },
  };
}
