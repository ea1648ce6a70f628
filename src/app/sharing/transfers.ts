import type { Platform } from '../platform';

/** A link that was just made, shown so that it can be copied by hand where the clipboard is closed to the page. */
export interface SharedLink {
  /** What its box is shown beside. */
  readonly of: unknown;
  readonly address: string;
  readonly isCopied: boolean;
}

export interface Task {
  readonly name: string;
  /** 0..1, where that is known. */
  readonly share?: number;
}

/** What is on its way in or out. */
export class Transfers {
  /** An import or an export. */
  task?: Task;
  private last?: { readonly link: SharedLink; readonly screen: object };

  /** `topScreen` gives the screen that is up. A link is shown only on the one that it was made on. */
  constructor(
    private readonly platform: Pick<Platform, 'copy'>,
    private readonly topScreen: () => object,
  ) {}

  get link(): SharedLink | undefined {
    return this.last?.screen === this.topScreen() ? this.last.link : undefined;
  }

  async copy(of: unknown, making: Promise<string | undefined>): Promise<void> {
    const screen = this.topScreen();
    const isCopied = await this.platform.copy(making);
    const address = await making;
    this.last = address ? { link: { of, address, isCopied }, screen } : undefined;
  }

  /** `work` may say how far it has got. */
  async run<T>(name: string, work: (onShare: (share: number) => void) => Promise<T>): Promise<T> {
    this.task = { name };
    try {
      return await work((share) => {
        this.task = { name, share };
      });
    } finally {
      this.task = undefined;
    }
  }
}
