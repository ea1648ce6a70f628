import type { Context } from '../input/device';
import type { Command, Commands } from './commands';
import { earlyHandlers } from './handlers/early';
import type { Parts } from './handlers/parts';
import { lateCode, loadLateCode } from './late-code';
import type { LateParts } from './late-parts';

export const NO_LATE_CODE = 'Only free flight has loaded. Check the connection, and reload the page.';
/** Each brings a run, which must not be lost. */
const ALWAYS_KEPT: readonly Command[0][] = ['openFiles', 'openAddress'];
/** With each of these the player has gone another way, and no longer wants what they were waiting for. */
const LEAVING: readonly Command[0][] = ['fly', 'pause', 'restart', 'toTitle', 'close'];

/** Gives each command to its handler, and fetches the late code for one that has none yet. */
export class Dispatcher {
  late?: LateParts;
  private handlers: Partial<Commands>;
  /** The last command that came before its code. */
  private awaited?: Command;

  constructor(
    private readonly parts: Parts,
    private readonly context: () => Context,
    private readonly createPlanWorker?: () => Worker,
  ) {
    this.handlers = earlyHandlers(parts);
    this.addLateParts();
  }

  get isWaiting(): boolean {
    return this.awaited !== undefined;
  }

  /** What it returns settles once the command has been carried out. */
  readonly send = (...command: Command): unknown => {
    const [name, ...values] = command;
    const handler = this.handlers[name] as ((...values: unknown[]) => unknown) | undefined;
    if (LEAVING.includes(name)) this.awaited = undefined;
    return handler ? handler(...values) : this.sendWhenLoaded(command);
  };

  /** Nothing if they cannot be fetched. */
  async loadLateParts(): Promise<LateParts | undefined> {
    await loadLateCode().catch(() => undefined);
    this.addLateParts();
    return this.late;
  }

  /** If their code has come. */
  private addLateParts(): void {
    const code = lateCode();
    if (!code || this.late) return;
    this.late = new code.LateParts(this.parts, this.send, this.context, this.createPlanWorker);
    this.handlers = { ...this.handlers, ...this.late.handlers };
  }

  /** A player who sees no answer presses again, or presses something else, so only the last command counts. */
  private async sendWhenLoaded(command: Command): Promise<unknown> {
    this.awaited = command;
    const late = await this.loadLateParts();
    const isLast = this.awaited === command;
    if (isLast) this.awaited = undefined;
    if (!late) return this.parts.notices.tell(NO_LATE_CODE);
    return isLast || ALWAYS_KEPT.includes(command[0]) ? this.send(...command) : undefined;
  }
}
