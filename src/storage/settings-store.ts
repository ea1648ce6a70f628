import * as v from 'valibot';
import { type DeviceSettings, FORMAT_VERSION, SAVED, type Settings } from './settings';

const KEY = 'cubewing.settings';
const TEXT = v.pipe(v.string(), v.parseJson(), SAVED);

const CANNOT_SAVE = 'This browser will not let the game save. Your settings last until you close the page.';
const KEPT_ASIDE =
  'Your saved settings are unreadable, or from a newer version. They are kept as they are, and changes are saved beside them.';

type Saved = Partial<Settings>;

/** The settings in force: the defaults, under what the player has saved, under what the link asks for. */
export class SettingsStore {
  current: Settings;
  private saved: Saved = {};
  /** Set once a write has failed: from then on, memory is ahead of storage. */
  private isUnsaved = false;

  /** `storage` is a function because merely reading `localStorage` can throw. */
  constructor(
    private readonly storage: () => Storage,
    private readonly defaults: Settings,
    private linked: Saved,
    private readonly tell: (notice: string) => void,
  ) {
    this.attempt(() => {
      const { key, saved } = this.find();
      this.saved = saved;
      if (key !== KEY && Object.keys(saved).length === 0) tell(KEPT_ASIDE);
    });
    this.current = { ...defaults, ...this.saved, ...linked };
  }

  change(changes: Saved): void {
    // The player's own choice now outranks the link's.
    this.linked = Object.fromEntries(Object.entries(this.linked).filter(([name]) => !(name in changes)));
    this.update((saved) => ({ ...saved, ...changes }));
  }

  /** The link's value is still the one in force. */
  isLinked(name: keyof Settings): boolean {
    return name in this.linked;
  }

  changeDevice(key: string, change: (device: DeviceSettings) => DeviceSettings): void {
    this.update((saved) => ({ ...saved, devices: { ...saved.devices, [key]: change(saved.devices?.[key] ?? {}) } }));
  }

  private update(change: (saved: Saved) => Saved): void {
    const before = this.saved;
    this.saved = change(before);
    this.attempt(() => {
      const { key, saved } = this.find();
      // Another tab may have saved since, so the change is made to what is there now.
      if (!this.isUnsaved) this.saved = change(saved);
      this.storage().setItem(key, JSON.stringify({ ...this.saved, version: FORMAT_VERSION }));
    });
    this.current = { ...this.defaults, ...this.saved, ...this.linked };
  }

  /** The first key that is empty or readable. What cannot be read is stepped over, and so never overwritten. */
  private find(): { key: string; saved: Saved } {
    for (let n = 1; ; n++) {
      const key = n === 1 ? KEY : `${KEY}.${n}`;
      const text = this.storage().getItem(key);
      if (text === null) return { key, saved: {} };
      const result = v.safeParse(TEXT, text);
      if (result.success) return { key, saved: result.output };
    }
  }

  private attempt(action: () => void): void {
    try {
      action();
    } catch {
      if (!this.isUnsaved) this.tell(CANNOT_SAVE);
      this.isUnsaved = true;
    }
  }
}
