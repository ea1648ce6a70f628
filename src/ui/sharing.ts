import type { Game } from '../game/game';
import { beats, courseKey, type Run } from '../game/run';
import { backUp } from '../storage/files';
import type { Imported } from '../storage/open-file';
import type { Progress } from '../storage/progress';
import { Refusal, readRun, storedRun } from '../storage/run-format';
import type { Source } from './address';
import { challengeLink, readChallenge } from './challenge-link';
import { save } from './downloads';
import type { Lobby } from './lobby';
import type { Notices } from './notices';
import { counted, resultText } from './wording';

const LONGEST_FILE_NAME = 40;
const NO_BACKUP = 'Your progress could not be read, so nothing was exported. Nothing has been deleted. Try again.';
const LEFT_OUT = 'Some records are damaged, or from a newer version, and are not in that file.';

interface Outlets {
  readonly game: Game;
  readonly lobby: Lobby;
  readonly notices: Notices;
  /** Clears the way to the title, for a run that has been opened. */
  readonly closePages: () => void;
}

function summaryOf({ runs, newRecords, newFavourites }: Imported): string {
  const taken = `Imported ${counted(newRecords, 'record')} and ${counted(newFavourites, 'favourite')}.`;
  const kept = runs - newRecords;
  return kept > 0 ? `${taken} On ${counted(kept, 'course')}, your own was as good or better.` : taken;
}

const isSameRun = (a: Run, b: Run): boolean => a.result === b.result && a.track.join() === b.track.join();

/** Links and files, going out and coming in. */
export class Sharing {
  /** The last link made, shown so that it can be copied by hand where the clipboard is closed to the page. */
  link?: { readonly of: unknown; readonly address: string; readonly isCopied: boolean };
  /** An import or an export that is under way. Its share is 0..1, where that is known. */
  task?: { readonly name: string; readonly share?: number };

  constructor(
    private readonly progress: Progress,
    private readonly outlets: Outlets,
  ) {
    addEventListener('hashchange', () => this.openAddress());
    addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
    addEventListener('drop', async (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0) event.preventDefault();
      for (const file of files) await this.openFile(file);
    });
    void this.openAddress();
  }

  /** `of` is what the link's box will be shown beside. */
  async challenge(of: unknown, run: Run | Promise<Run | undefined>): Promise<void> {
    const site = location.origin + location.pathname;
    await this.copy(
      of,
      Promise.resolve(run).then((found) => found && challengeLink(found, site)),
    );
  }

  copyQuery(query: string): Promise<void> {
    return this.copy(query, Promise.resolve(location.origin + location.pathname + query));
  }

  /** Makes a run from a file the player's record, unless they have a better one. */
  async claim(run: Run): Promise<void> {
    const { lobby, notices } = this.outlets;
    const held = await this.progress.records.add(run);
    const isKept = !held || beats(run, held);
    notices.add(
      isKept ? 'The run is now your record.' : `Your record of ${resultText(held)} is as good or better, and stays.`,
    );
    lobby.revisit(isKept ? run : held);
  }

  async exportProgress(): Promise<void> {
    const { notices } = this.outlets;
    if (this.task) return;
    this.task = { name: 'Exporting' };
    const backup = await backUp(this.progress);
    this.task = undefined;
    notices[backup ? 'remove' : 'add'](NO_BACKUP);
    if (backup?.isIncomplete) notices.add(LEFT_OUT);
    if (backup) save(backup.file);
  }

  pickFile(): void {
    const picker = Object.assign(document.createElement('input'), { type: 'file' });
    picker.onchange = (): unknown => picker.files?.[0] && this.openFile(picker.files[0]);
    picker.click();
  }

  /** WebKit opens the clipboard only within the press itself, so it is given a promise of the text. */
  private async copy(of: unknown, making: Promise<string | undefined>): Promise<void> {
    const text = making.then((address) => {
      if (!address) throw new DOMException('There is nothing to copy.', 'AbortError');
      return new Blob([address], { type: 'text/plain' });
    });
    const writing = navigator.clipboard?.write([new ClipboardItem({ 'text/plain': text })]);
    const isCopied = (await writing?.then(() => true).catch(() => false)) ?? false;
    const address = await making;
    this.link = address ? { of, address, isCopied } : undefined;
  }

  private takeOn(run: Run, source: Source): void {
    this.outlets.closePages();
    this.outlets.lobby.takeOn(run, source);
  }

  private openAddress(): Promise<void> {
    const [fragment, file] = [location.hash, history.state];
    return this.attempt('The challenge link', async () => {
      const run = await readChallenge(fragment, this.outlets.lobby.cityNamed);
      if (run) this.takeOn(run, { fragment });
      else if (file) this.takeOn(readRun(file), { file });
    });
  }

  private openFile(file: File): Promise<void> {
    const { game, lobby, notices, closePages } = this.outlets;
    return this.attempt(`“${file.name.slice(0, LONGEST_FILE_NAME)}”`, async () => {
      const { runIn, importProgress } = await import('../storage/open-file').catch(() => {
        throw new Refusal('cannot be opened until the game has loaded. Check the connection, and reload the page.');
      });
      const run = await runIn(file);
      const held = run && (await this.progress.records.bestOn(courseKey(run)));
      if (run && held && isSameRun(run, held)) {
        closePages();
        lobby.revisit(held);
        notices.add('That run is your record already.');
      } else if (run) {
        this.takeOn(run, { file: storedRun(run) });
      } else {
        const imported = await importProgress(file, this.progress, (share) => {
          this.task = { name: 'Importing', share };
        }).finally(() => {
          this.task = undefined;
        });
        notices.add(summaryOf(imported));
        game.recallRecord();
      }
    });
  }

  private async attempt(what: string, open: () => Promise<void>): Promise<void> {
    try {
      await open();
    } catch (error) {
      // A folder, or a file that has gone, cannot be read at all.
      if (error instanceof DOMException) this.outlets.notices.add(`${what} could not be read.`);
      else if (error instanceof Refusal) this.outlets.notices.add(`${what} ${error.message}`);
      else throw error;
    }
  }
}
