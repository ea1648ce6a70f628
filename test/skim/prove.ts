// `npm run skims [craft ...] [land] [city ...]` skims ten cities in every craft: as three players, and in every lazy way.
import { medalFor } from '../../src/courses/medals';
import { CRAFT_NAMES, craftNamed } from '../../src/crafts/catalogue';
import { City } from '../../src/world/city';
import { LANDS } from '../../src/world/lands';
import { SKILLS } from '../support/skimmers';
import { lazyWaysFor, STEERED } from './lazy';
import { bySkill, lazily } from './proof';

const CITIES = ['Northlight', 'Kyoto', 'Lima', 'Oslo', 'Accra', 'Perth', 'Quito', 'Riga', 'Tunis', 'Hanoi'];
/** The expert must earn its medal in every city, and the others theirs at their median. */
const DUE = { expert: 'gold', middling: 'silver', newcomer: 'bronze' };

const words = process.argv.slice(2);
const crafts = CRAFT_NAMES.filter((craft) => words.includes(craft));
const names = words.filter((word) => !crafts.includes(word));
const land = LANDS.includes(names[0]) ? names.shift() : 'river';
const cities = (names.length > 0 ? names : CITIES).map((name) => new City(name, land));
const failures = [];

function rowOf(runs, measure) {
  const points = runs.map((run) => run[measure]).sort((a, b) => a - b);
  const won = (medal) => runs.filter((run) => medalFor(run.medals, run[measure]) === medal).length;
  return {
    runs: runs.length,
    least: points[0],
    median: points[Math.floor(points.length / 2)],
    most: points.at(-1),
    crashes: runs.reduce((sum, { crashes }) => sum + crashes, 0),
    gold: won('gold'),
    silver: won('silver'),
    bronze: won('bronze'),
  };
}

for (const craft of crafts.length > 0 ? crafts : CRAFT_NAMES.filter((name) => craftNamed(name).skimMedals)) {
  const table = {};
  for (const skill of Object.keys(SKILLS)) {
    const runs = cities.map((city) => bySkill(city, craft, skill));
    table[skill] = rowOf(runs, 'result');
    const points = table[skill][skill === 'expert' ? 'least' : 'median'];
    const medal = medalFor(runs[0].medals, points);
    if (medal !== DUE[skill]) failures.push(`${craft}, ${skill}: ${points} earns ${medal ?? 'nothing'}`);
  }
  for (const [way, variants] of Object.entries(lazyWaysFor(craftNamed(craft)))) {
    const runs = cities.flatMap((city) =>
      variants.map((_, index) => {
        const run = lazily(city, craft, way, index);
        const limit = run.medals[STEERED.includes(way) ? 'silver' : 'bronze'];
        if (run.peak >= limit) failures.push(`${city.name}, ${craft}, ${way} ${index}: ${run.peak}`);
        return run;
      }),
    );
    table[way] = rowOf(runs, 'peak');
  }
  console.log(craft);
  console.table(table);
}
for (const failure of failures) console.log(failure);
process.exitCode = Number(failures.length > 0);
