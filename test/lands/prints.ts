import { createHash } from 'node:crypto';
import { courseOf } from '../../src/courses/course';
import { planRound } from '../../src/courses/pad-round';
import { CRAFT_NAMES, craftNamed } from '../../src/crafts/catalogue';
import { City } from '../../src/world/city';
import '../support/kinds';

const sha = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex');

/** As `cubewing.boxesNear` gives them, so that other browsers can be held to the same hash. */
function solidsOf(city) {
  const near = (...circle) =>
    city
      .boxesNear(...circle)
      .map((box) => ({ min: [box.minX, box.minY, box.minZ], max: [box.maxX, box.maxY, box.maxZ] }));
  return sha([near(0, -500, 1500), near(1e6, 1e6, 500)]);
}

/** What `test/fixtures/lands.json` pins of a land. The crafts take its six courses in turn. */
export function printsOf(land) {
  const cities = ['Northlight', 'Kyoto'].map((name) => new City(name, land));
  const [home] = cities;
  const races = [1, 2, 3, 4, 5, 6].map((number) => courseOf(home, craftNamed(CRAFT_NAMES[number % 3]), number));
  return {
    solids: Object.fromEntries(cities.map((city) => [city.name, solidsOf(city)])),
    pads: sha([1, 6].map((number) => planRound(home, number))),
    races: sha(races.map(({ gates, medals }) => [gates, medals])),
  };
}
