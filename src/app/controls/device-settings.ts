// Changes to what is saved for one device.
import { type Action, AXES, AXIS_NAMES, type AxisName } from '../../core/actions';
import { withLearned } from '../../input/binding-rules';
import type { Device } from '../../input/device';
import type { Wizard } from '../../input/pads/wizard';
import type { Shaping } from '../../input/shaping';
import type { Settings } from '../../storage/settings';
import type { SettingsStore } from '../../storage/settings-store';

/** With no change, the axis goes back to its defaults. */
export function reshape(store: SettingsStore, device: Device, axis: AxisName, change?: Partial<Shaping>): void {
  store.changeDevice(device.key, (saved) => ({
    ...saved,
    shaping: { ...saved.shaping, [axis]: change && { ...saved.shaping?.[axis], ...change } },
  }));
}

export function invertedAxes(device: Device, settings: Settings): AxisName[] {
  return AXIS_NAMES.filter((axis) => device.shaping(axis, settings).invert);
}

/** What the wizard learned replaces whatever those controls were bound to, or how they were shaped, before. */
export function saveLessons(store: SettingsStore, wizard: Wizard): void {
  for (const [key, { learned = {}, calibration }] of wizard.results()) {
    store.changeDevice(key, (saved) => ({
      ...Object.entries(learned).reduce(
        (all, [action, sources = []]) => withLearned(all, action as Action, sources),
        saved,
      ),
      calibration: { ...saved.calibration, ...calibration },
      shaping: Object.fromEntries(
        Object.entries(saved.shaping ?? {}).filter(([axis]) => !(AXES[axis as AxisName]?.[0] in learned)),
      ),
    }));
  }
}
