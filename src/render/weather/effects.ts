// What the weather adds to the loose boxes and the sprites.
import type { Batch } from '../batch';
import type { Coverage } from '../coverage';
import { Easel } from '../life/easel';
import type { Picture } from '../picture';
import type { Tile } from '../tiles/tile';
import type { Atmosphere } from './atmosphere';
import { addBolt } from './bolt';
import { addFlags, addWindsocks } from './flags';
import { addCanopyDrops, addPrecipitation } from './precipitation';
import { addRisingAir } from './rising-air';
import { addSmoke } from './smoke';
import { addSoaringBirds } from './soaring-birds';

export function addWeather(
  batch: Batch,
  picture: Picture,
  coverage: Coverage,
  { under, strike, flash }: Atmosphere,
  tiles: readonly Tile[],
): void {
  const { city, view, sky, air, rush, side, isGentle } = picture;
  const easel = new Easel(batch, view, coverage, 1);
  const { eye } = batch;
  // It is the air that is felt, with the wind that is seen: the two differ in a photo, and while one weather becomes another.
  const seen = { ...air, wind: sky.climate.wind, time: 0, headStart: sky.wind * batch.time, cumulus: undefined };
  addSmoke(easel, city, seen.wind);
  addWindsocks(easel, city, seen);
  addFlags(easel, city, seen, tiles);
  if (coverage.parallel) return;
  if (strike && !isGentle) addBolt(batch, city, strike, flash);
  if (!picture.hasOwnAir || air.cumulus) addSoaringBirds(easel, city, sky);
  if (picture.showsLift) addRisingAir(batch, city, air);
  // Under the ground is a tunnel.
  const exposed = eye.y < city.groundAt(eye.x, eye.z) ? 0 : under;
  addPrecipitation(batch, view, sky, exposed, rush?.velocity);
  if (side === 'inside') addCanopyDrops(batch, view, exposed * sky.climate.rain, rush?.velocity.length() ?? 0);
}
