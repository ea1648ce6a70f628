import type { Run } from '../game/run';
import { progressFile, readFile } from '../storage/files';
import type { Records } from '../storage/records';
import { Refusal } from '../storage/run-format';
import { readRunFragment, runFragment } from '../storage/run-link';
import type { Notices } from './notices';
import { counted } from './wording';

const LONGEST_FILE_NAME = 40;
/** In ms. The browser needs the address until it has begun to save. */
const SAVING_TIME = 60_000;

export function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_TIME);
}

/** Links and files, going out and coming in. */
export class Sharing {
  /** The last link made, shown so that it can be copied by hand where the clipboard is closed to the page. */
  link?: { readonly of: object; readonly address: string; readonly isCopied: boolean };

  constructor(
    private readonly records: Records,
    private readonly notices: Notices,
    private readonly takeOn: (run: Run, fragment?: string) => void,
  ) {
    addEventListener('hashchange', () => this.openFragment());
    addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
    addEventListener('drop', (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0) event.preventDefault();
      for (const file of files) void this.openFile(file);
    });
    void this.openFragment();
  }

  async challenge(run: Run): Promise<void> {
    await this.copy(run, await runFragment(run));
  }

  /** `ending` follows the game's own address. */
  async copy(of: object, ending: string): Promise<void> {
    const address = location.origin + location.pathname + ending;
    const writing = navigator.clipboard?.writeText(address).then(() => true);
    this.link = { of, address, isCopied: (await writing?.catch(() => false)) ?? false };
  }

  async exportProgress(): Promise<void> {
    await this.records.load();
    save(progressFile(this.records));
  }

  pickFile(): void {
    const picker = Object.assign(document.createElement('input'), { type: 'file' });
    picker.onchange = (): unknown => picker.files?.[0] && this.openFile(picker.files[0]);
    picker.click();
  }

  private openFragment(): Promise<void> {
    const { hash } = location;
    return this.attempt('The challenge link', async () => {
      const run = await readRunFragment(hash);
      if (run) this.takeOn(run, hash);
    });
  }

  private openFile(file: File): Promise<void> {
    return this.attempt(`“${file.name.slice(0, LONGEST_FILE_NAME)}”`, async () => {
      const opened = await readFile(file);
      if ('track' in opened) return this.takeOn(opened);
      const taken = await this.records.merge(opened);
      const kept = opened.runs.length - taken;
      const summary = `Imported ${counted(taken, 'record')} and ${counted(opened.favourites.length, 'favourite')}.`;
      this.notices.add(
        kept > 0 ? `${summary} On ${counted(kept, 'course')}, your own was as good or better.` : summary,
      );
    });
  }

  private async attempt(what: string, open: () => Promise<void>): Promise<void> {
    try {
      await open();
    } catch (error) {
      // A folder, or a file that has gone, cannot be read at all.
      if (error instanceof DOMException) this.notices.add(`${what} could not be read.`);
      else if (error instanceof Refusal) this.notices.add(`${what} ${error.message}`);
      else throw error;
    }
  }
}
