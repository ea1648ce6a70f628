import type { Vector3 } from 'three';
import type { Built } from '../built';
import { Shortlist } from '../life/shortlist';
import type { Viewer } from '../life/viewer';
import type { Picture } from '../picture';
import { addBolt } from './bolt';
import { addFlag, addWindsock, mastsNear, windsocksNear } from './flags';
import { addCanopyDrops, addPrecipitation } from './precipitation';
import { addRisingAir } from './rising-air';
import { addPlume, chimneysNear } from './smoke';
import { addSoaringBirds } from './soaring-birds';

/** What the weather adds to the loose boxes and the sprites. */
export class WeatherEffects {
  private readonly chimneys = new Shortlist<Vector3>();
  private readonly windsocks = new Shortlist<Vector3>();
  private readonly masts = new Shortlist<Vector3>();

  add(viewer: Viewer, picture: Picture, { atmosphere, tiles }: Built): void {
    const { city, view, sky, air, rush, side, isGentle } = picture;
    const { under, strike, flash } = atmosphere;
    const { batch, coverage } = viewer;
    const { eye } = batch;
    this.addBlownThings(viewer, picture, tiles);
    if (coverage.parallel) return;
    if (strike && !isGentle) addBolt(batch, city, strike, flash);
    if (!picture.hasOwnAir || air.cumulus) addSoaringBirds(viewer, city, sky);
    if (picture.showsLift) addRisingAir(batch, city, air);
    if (sky.climate.rain === 0 && sky.climate.snow === 0) return;
    // Under the ground is a tunnel.
    const exposed = eye.y < city.groundAt(eye.x, eye.z) ? 0 : under;
    addPrecipitation(batch, view, sky, exposed, rush?.velocity);
    if (side === 'inside') addCanopyDrops(batch, view, exposed * sky.climate.rain, rush?.velocity.length() ?? 0);
  }

  private addBlownThings(viewer: Viewer, { city, sky, air }: Picture, tiles: Built['tiles']): void {
    const { centre } = viewer.coverage;
    const { wind } = sky.climate;
    // It is the air that is felt, with the wind that is seen: the two differ in a photo, and while one weather becomes another.
    const seen = { ...air, wind, time: 0, headStart: sky.wind * viewer.batch.time, cumulus: undefined };
    for (const chimney of this.chimneys.near(viewer, city, () => chimneysNear(city, centre)))
      addPlume(viewer, chimney, wind);
    for (const foot of this.windsocks.near(viewer, city, () => windsocksNear(city, centre)))
      addWindsock(viewer, city, seen, foot);
    for (const mast of this.masts.near(viewer, tiles, () => mastsNear(viewer, city, tiles)))
      addFlag(viewer, city, seen, mast);
  }
}
