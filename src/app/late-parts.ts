// The parts of the app that a first flight can do without. Only `late-code.ts` may import this.
import type { Context } from '../input/device';
import { destinationOf } from './choice';
import type { LateCommands, Send } from './commands';
import { Rebinding } from './controls/rebinding';
import { Guide } from './exploring/guide';
import { choiceHandlers } from './handlers/choice';
import { flowHandlers } from './handlers/flow';
import type { Parts } from './handlers/parts';
import { recordHandlers } from './handlers/records';
import { settingHandlers } from './handlers/settings';
import { sharingHandlers } from './handlers/sharing';
import { viewingHandlers } from './handlers/viewing';
import { Pages } from './logbook/pages';
import { Planner } from './planning/planner';
import { Preparer } from './planning/preparer';
import { Inbox } from './sharing/inbox';

export { faultsOfPhoto, photoIn, placeOfPhoto } from './viewing/photo-link';

const NO_PLANNER = 'The background planner is not running, so the picture will stop for a moment for each new course.';

export class LateParts {
  readonly handlers: LateCommands;
  readonly inbox: Inbox;
  readonly guide: Guide;
  readonly pages: Pages;
  private readonly planner: Planner;

  constructor(
    private readonly parts: Parts,
    send: Send,
    context: () => Context,
    createPlanWorker?: () => Worker,
  ) {
    const rebinding = new Rebinding(parts.store, context);
    const planner = new Planner(createPlanWorker, () => parts.notices.announce(NO_PLANNER));
    const all = { ...parts, planner };
    this.planner = planner;
    this.inbox = new Inbox(parts);
    this.guide = new Guide(all, send);
    this.pages = new Pages(all);
    this.handlers = {
      ...flowHandlers(parts, rebinding),
      ...choiceHandlers(parts),
      ...settingHandlers(parts, rebinding),
      ...viewingHandlers(parts),
      ...sharingHandlers(all, this.inbox),
      ...recordHandlers(all),
    };
  }

  /** From now on, each flight that is chosen is planned in the worker. */
  startPlanner(): void {
    this.planner.start();
    this.parts.session.prepareWith(new Preparer(this.planner));
  }

  /** Settles once the worker is running, or has failed. */
  async awaitPlanner(): Promise<void> {
    await this.planner.ask({
      task: 'greeting',
      destination: destinationOf(this.parts.flow.scene.city),
      input: undefined,
    });
  }
}
