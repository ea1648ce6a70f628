// Runs and progress that come in, by link or by file.
import { isRanked } from '../../challenges/catalogue';
import { courseKey, isSameRun, type Run } from '../../challenges/run';
import { readLink } from '../../storage/link';
import { Refusal, readRun, storedRun } from '../../storage/run-format';
import { isRunFragment } from '../../storage/run-fragment';
import type { Friend } from '../choice';
import { goToRun } from '../handlers/go-to-run';
import type { Parts } from '../handlers/parts';
import { ONLY_THIS_VISIT } from '../wording';

const LINK = 'The challenge link';
const LONGEST_FILE_NAME = 40;
const NOT_LOADED = 'cannot be opened until the game has loaded. Check the connection, and reload the page.';

function refuseUnloaded(): never {
  throw new Refusal(NOT_LOADED);
}

/** Says why, and returns false, if `what` could not be opened. */
async function reporting(what: string, say: (notice: string) => void, open: () => Promise<void>): Promise<boolean> {
  try {
    await open();
    return true;
  } catch (error) {
    // A folder, or a file that has gone, cannot be read at all.
    if (error instanceof DOMException) say(`${what} could not be read.`);
    else if (error instanceof Refusal) say(`${what} ${error.message}`);
    else throw error;
    return false;
  }
}

export class Inbox {
  /** Of two links that are pasted in quick succession, the later wins. */
  private linksOpened = 0;

  constructor(private readonly parts: Parts) {}

  /** Reopens the runs that the address held as the page loaded. */
  async resume(): Promise<void> {
    const { session, platform, progress, notices } = this.parts;
    const { query, fragment, state } = platform.readAddress();
    // A player may take off before the title has been read, so a refusal follows them.
    await reporting(LINK, notices.announce, async () => {
      const friend = await this.friendIn(fragment, state?.file);
      if (friend && readLink(query).link.challenge === 'later') session.setFriend(friend);
      else if (friend) this.takeOn(friend);
    });
    const record = state?.oldRecord && (await progress.records.bestOn(state.oldRecord));
    if (record) session.goTo(record);
  }

  /** A link that differs only in its fragment does not load the page again. */
  async openFragment(): Promise<void> {
    const { session, platform, address, notices } = this.parts;
    const link = ++this.linksOpened;
    const isRead = await reporting(LINK, notices.tell, async () => {
      const friend = await this.friendIn(platform.readAddress().fragment);
      if (friend && link === this.linksOpened) this.takeOn(friend);
    });
    if (link !== this.linksOpened) return;
    // The player may yet turn it down. One that was refused stays for a reload, unless that would lose another.
    if (isRead || session.friend) address.write();
  }

  async openFile(file: File): Promise<void> {
    const { flow, notices, progress } = this.parts;
    await reporting(`“${file.name.slice(0, LONGEST_FILE_NAME)}”`, notices.tell, async () => {
      const reader = await import('./importing').catch(refuseUnloaded);
      const run = await reader.runIn(file);
      if (!run) return this.importProgress((onShare) => reader.importAndSumUp(file, progress, onShare));
      await this.rank(run);
      const held = await progress.records.bestOn(courseKey(run));
      if (!held || !isSameRun(run, held)) return this.takeOn({ run, source: { file: storedRun(run) } });
      flow.endAttempt('Open the run', () => {
        goToRun(this.parts, held);
        notices.tell('That run is your record already.');
      });
    });
  }

  private async importProgress(work: (onShare: (share: number) => void) => Promise<string>): Promise<void> {
    const { session, flow, notices, transfers, progress } = this.parts;
    notices.tell(await transfers.run('Importing', work));
    if (progress.hasUnsaved) notices.announce(ONLY_THIS_VISIT);
    session.recallRecord();
    await flow.stack.find('records')?.list.load();
  }

  private async friendIn(fragment: string, file?: object): Promise<Friend | undefined> {
    const { session } = this.parts;
    const links = isRunFragment(fragment) ? await import('./challenge-link').catch(refuseUnloaded) : undefined;
    const run = await links?.readChallenge(fragment, session.cityAt, session.prepare);
    const friend = run ? { run, source: { fragment } } : file && { run: readRun(file), source: { file } };
    if (friend) await this.rank(friend.run);
    return friend;
  }

  /** It takes a course to tell, so it is done here, where there is time to wait. `isRanked` keeps what it needs. */
  private async rank(run: Run): Promise<void> {
    const { session } = this.parts;
    await session.prepare(run);
    isRanked(run, session.cityAt(run));
  }

  private takeOn(friend: Friend): void {
    const { session, flow } = this.parts;
    flow.endAttempt('Open the run', () => {
      session.setFriend({ ...friend, replaced: session.friend });
      goToRun(this.parts, friend.run);
    });
  }
}
