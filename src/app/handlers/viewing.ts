import { MathUtils } from 'three';
import { PROJECTIONS } from '../../camera/projections';
import { VIEWS } from '../../camera/views';
import { WAYPOINT_REACH } from '../../challenges/attempt';
import { Replay } from '../../challenges/replay';
import type { ViewingCommands } from '../commands';
import type { Screen } from '../screens/screen';
import { MapState } from '../viewing/map-state';
import { Photo } from '../viewing/photo';
import type { Parts } from './parts';

const ALREADY_THERE = 'You are there already. Move the map, or click or tap another place.';
const NO_PICTURE = 'The browser could not make the picture. Try again, or try a smaller one.';

function after<T>(all: readonly T[], present: unknown): T {
  return all[(all.indexOf(present as T) + 1) % all.length];
}

export function viewingHandlers({
  session,
  flow,
  notices,
  director,
  store,
  skyKeeper,
  platform,
}: Parts): ViewingCommands {
  const { stack } = flow;
  return {
    toggleInspector: () => director.toggleInspector(),
    toggleReplay: () => flow.replay?.toggle(),

    toggleSmoke(): void {
      const { smoke, craft } = session.attempt.player;
      smoke.isOn = !smoke.isOn && craft.model.smoke !== undefined;
    },

    nextView(): void {
      const photo = stack.find('photo')?.photo;
      if (photo) photo.choose(after(PROJECTIONS, photo.projection));
      else if (flow.scene.status.isWatched) director.watching = after(['auto', ...VIEWS] as const, director.watching);
      else store.change({ view: after(VIEWS, store.current.view) });
    },

    watch(run): void {
      stack.open({ name: 'replay', replay: new Replay(run, session.cityAt(run)) });
    },

    openMap(): void {
      const { x, z } = flow.scene.subject.figure.pose.position;
      if (!flow.isLoading)
        stack.open({ name: 'map', map: new MapState(x, z, () => director.aspect, flow.scene.city.geography.isFlat) });
    },

    setWaypoint(): void {
      const { scene } = flow;
      const { position } = scene.subject.figure.pose;
      const { x, z } = stack.find('map')?.map.cursor ?? position;
      notices.remove(ALREADY_THERE);
      if (Math.hypot(x - position.x, z - position.z) < WAYPOINT_REACH) notices.tell(ALREADY_THERE);
      else scene.waypoint = { x, z };
    },

    clearWaypoint(): void {
      flow.scene.waypoint = undefined;
    },

    openPhoto(): void {
      const { camera, fieldOfView } = director.view;
      const size = MathUtils.radToDeg(fieldOfView);
      const photo = new Photo(flow.scene.city, { camera, projection: 'perspective', size, ...skyKeeper.outlook });
      if (!flow.isLoading) stack.open({ name: 'photo', photo });
    },

    async savePhoto(long, short): Promise<void> {
      const { city } = flow.scene;
      const place = city.land === 'river' ? city.name : `${city.name} ${city.land}`;
      const name = `cubewing ${place} ${stack.find('photo')?.photo.projection}.png`;
      const saving = new AbortController();
      const screen: Screen = { name: 'savingPhoto', onClose: () => saving.abort() };
      stack.open(screen);
      skyKeeper.arrive();
      const png = await platform.photograph(long, short, saving.signal);
      if (saving.signal.aborted) return;
      stack.close(screen);
      // A lost context is the usual cause, and its screen is about to cover this one.
      if (png) platform.save(new File([png], name, { type: png.type }));
      else notices.announce(NO_PICTURE);
    },
  };
}
