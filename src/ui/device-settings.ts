// Changes to what is saved for one device.
import { AXES, type AxisName } from '../input/actions';
import type { Device } from '../input/device';
import type { Wizard } from '../input/pads/wizard';
import type { Shaping } from '../input/shaping';
import type { SettingsStore } from '../storage/settings-store';

type Entries<T> = Partial<Record<string, T>>;

function without<T>(all: Entries<T> | undefined, isDropped: (name: string) => boolean): Entries<T> {
  return Object.fromEntries(Object.entries(all ?? {}).filter(([name]) => !isDropped(name)));
}

/** With no change, the axis goes back to its defaults. */
export function reshape(store: SettingsStore, device: Device, axis: AxisName, change?: Partial<Shaping>): void {
  store.changeDevice(device.key, (saved) => ({
    ...saved,
    shaping: { ...saved.shaping, [axis]: change && { ...saved.shaping?.[axis], ...change } },
  }));
}

/** What the wizard learned replaces whatever those controls were bound to, or how they were shaped, before. */
export function saveLessons(store: SettingsStore, wizard: Wizard): void {
  for (const [key, { learned = {}, calibration }] of wizard.results()) {
    const isLearned = (action: string): boolean => action in learned;
    store.changeDevice(key, (saved) => ({
      ...saved,
      learned: { ...saved.learned, ...learned },
      calibration: { ...saved.calibration, ...calibration },
      bindings: Object.fromEntries(
        Object.entries(saved.bindings ?? {}).map(([scheme, changed]) => [scheme, without(changed, isLearned)]),
      ),
      shaping: without(saved.shaping, (axis) => isLearned(AXES[axis as AxisName]?.[0])),
    }));
  }
}
