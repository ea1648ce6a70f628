import { MathUtils } from 'three';
import { WAYPOINT_REACH } from '../../challenges/attempt';
import { Replay } from '../../challenges/replay';
import type { ViewingCommands } from '../commands';
import type { Screen } from '../screens/screen';
import { Inspector } from '../viewing/inspector';
import { MapState } from '../viewing/map-state';
import { Photo } from '../viewing/photo';
import type { Parts } from './parts';

const ALREADY_THERE = 'You are there already. Move the map, or click or tap another place.';
const NO_PICTURE = 'The browser could not make the picture. Try again, or try a smaller one.';

export function viewingHandlers({ session, flow, notices, director, skyKeeper, platform }: Parts): ViewingCommands {
  const { stack } = flow;

  /** Waits until `source`, the scene that the screen is made from, is the one that the player has chosen. */
  function openOverScene(source: () => object | undefined, screen: () => Screen): void {
    const isSceneSettled = (): boolean => source() === (flow.replay ?? session.attempt);
    if (!flow.isLoading) flow.once(isSceneSettled, () => stack.open(screen()));
  }

  function mapScreen(): Screen {
    const { subject, city } = flow.scene;
    const { x, z } = subject.figure.pose.position;
    return { name: 'map', map: new MapState(x, z, () => director.aspect, city.geography.isFlat) };
  }

  function photoScreen(): Screen {
    const { camera, fieldOfView } = director.view;
    const size = MathUtils.radToDeg(fieldOfView);
    const photo = new Photo(flow.scene.city, { camera, projection: 'perspective', size, ...skyKeeper.outlook });
    return { name: 'photo', photo };
  }

  return {
    toggleReplay: () => flow.replay?.toggle(),
    openMap: () => openOverScene(() => flow.scene, mapScreen),
    // The eye comes to a new scene a frame after that is ready.
    openPhoto: () => openOverScene(() => director.framed, photoScreen),

    toggleInspector(): void {
      director.inspector = director.inspector ? undefined : new Inspector();
    },

    watch(run): void {
      stack.open({ name: 'replay', replay: new Replay(run, session.cityAt(run)) });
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
