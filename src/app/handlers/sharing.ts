import { beats } from '../../challenges/catalogue';
import { backUp, runFile, unsavedFile } from '../../storage/files';
import type { SharingCommands } from '../commands';
import type { Inbox } from '../sharing/inbox';
import { photoQuery } from '../viewing/photo-link';
import { ONLY_THIS_VISIT, resultText } from '../wording';
import { linkTo } from './link-to';
import type { AllParts } from './parts';

const NO_BACKUP = 'Your progress could not be read, so nothing was exported. Nothing has been deleted. Try again.';
const LEFT_OUT = 'Some of your progress is damaged, or from a newer version, and is not in that file.';

export function sharingHandlers(parts: AllParts, inbox: Inbox): SharingCommands {
  const { session, flow, notices, transfers, progress, platform } = parts;
  return {
    shareRun: (run) => transfers.copy(run, linkTo(run, parts)),
    saveRun: (run) => platform.save(runFile(run)),
    openAddress: () => inbox.openFragment(),
    exportUnsaved: () => platform.save(unsavedFile(progress)),
    askToKeep: () => progress.persistence.ask(),

    sharePhoto(): void {
      const photo = flow.stack.find('photo')?.photo;
      const query = photo && photoQuery(flow.scene, photo, flow.cityTime);
      if (query) void transfers.copy(query, Promise.resolve(platform.site() + query));
    },

    async openFiles(files): Promise<void> {
      for (const file of files) await inbox.openFile(file);
    },

    async claimFriend(): Promise<void> {
      const { friend } = session;
      if (!friend) return;
      const held = await progress.records.add(friend.run);
      const isKept = !held || beats(friend.run, held);
      notices.tell(
        isKept ? 'The run is now your record.' : `Your record of ${resultText(held)} is as good or better, and stays.`,
      );
      if (progress.hasUnsaved) notices.announce(ONLY_THIS_VISIT);
      // The player may have taken off meanwhile.
      if (session.attempt.time > 0) return;
      session.setFriend(friend.replaced);
      session.goTo(isKept ? friend.run : held);
    },

    async exportProgress(): Promise<void> {
      if (transfers.task) return;
      notices.remove(NO_BACKUP);
      const backup = await transfers.run('Exporting', () => backUp(progress));
      // The player must hear that a backup failed, wherever they have gone since.
      if (!backup) notices.announce(NO_BACKUP);
      else platform.save(backup.file);
      if (backup?.isIncomplete) notices.announce(LEFT_OUT);
    },
  };
}
