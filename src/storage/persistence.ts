/** Whether the browser has promised to keep the site's data. Without that, Safari deletes it after seven idle days. */
export class Persistence {
  isGranted = false;
  private hasAsked = false;

  /** Over plain HTTP, and in some frames, there is no manager to ask. */
  constructor(private readonly manager?: Pick<StorageManager, 'persist' | 'persisted'>) {}

  async check(): Promise<void> {
    this.isGranted = (await this.manager?.persisted().catch(() => false)) ?? false;
  }

  /** Firefox puts the question to the player, so the game does not repeat it unprompted. */
  async askOnce(): Promise<void> {
    if (!this.hasAsked) await this.ask();
  }

  async ask(): Promise<void> {
    this.hasAsked = true;
    this.isGranted = (await this.manager?.persist().catch(() => false)) ?? false;
  }
}
