import { MathUtils } from 'three';
import { PROJECTIONS } from '../../camera/projections';
import { VIEWS } from '../../camera/views';
import { RANGES } from '../../storage/settings';
import type { EarlyCommands } from '../commands';
import type { Parts } from './parts';

/** In degrees. */
const TILT_NOTCH = 5;

function after<T>(all: readonly T[], present: unknown): T {
  return all[(all.indexOf(present as T) + 1) % all.length];
}

export function earlyHandlers({ session, flow, notices, director, store, skyKeeper, platform }: Parts): EarlyCommands {
  return {
    fly: () => flow.fly(),
    pause: () => flow.pause(),
    restart: () => flow.restart(),
    toTitle: () => flow.toTitle(),
    close: () => flow.close(),
    reload: () => platform.reload(),
    tell: (notice) => notices.tell(notice),
    toggleMute: () => store.change({ muted: !store.current.muted }),

    showAllWays(): void {
      flow.showsAllWays = true;
    },

    change(settings): void {
      store.change(settings);
      if ('hour' in settings) skyKeeper.setBack();
    },

    toggleSmoke(): void {
      const { smoke, craft } = session.attempt.player;
      smoke.isOn = !smoke.isOn && craft.model.smoke !== undefined;
    },

    tiltCamera(notches): void {
      const { min, max } = RANGES.cameraTilt;
      store.change({ cameraTilt: MathUtils.clamp(store.current.cameraTilt + TILT_NOTCH * notches, min, max) });
    },

    nextView(): void {
      const photo = flow.stack.find('photo')?.photo;
      if (photo) photo.choose(after(PROJECTIONS, photo.projection));
      else if (flow.scene.status.isWatched) director.watching = after(['auto', ...VIEWS] as const, director.watching);
      else store.change({ view: after(VIEWS, store.current.view) });
    },
  };
}
