// `npm run courses [craft ...] [land ...] [cities]` has the autopilot race the first six courses of many cities, in every craft.

import { courseOf } from '../../src/courses/course';
import { CRAFT_NAMES, craftNamed } from '../../src/crafts/catalogue';
import { City } from '../../src/world/city';
import { LANDS } from '../../src/world/lands';
import { livelinessOf, tightnessOf } from './liveliness';
import { prove } from './proof';
import { soaringRows } from './soaring-proof';

const words = process.argv.slice(2);
const lands = LANDS.filter((land) => words.includes(land));
const crafts = CRAFT_NAMES.filter((craft) => words.includes(craft));
const [count = '20', ...extra] = words.filter((word) => !lands.includes(word) && !crafts.includes(word));
if (!/^[1-9]\d*$/.test(count) || extra.length > 0) {
  console.error(`Usage: npm run courses [${CRAFT_NAMES.join('|')} ...] [${LANDS.join('|')} ...] [cities]`);
  process.exit(2);
}

function proofsOf(land, craft) {
  return Array.from({ length: Number(count) }, (_, i) => `city ${i + 1}`).flatMap((name) => {
    const city = new City(name, land);
    return [1, 2, 3, 4, 5, 6].map((number) => {
      const began = process.cpuUsage();
      const course = courseOf(city, craftNamed(craft), number);
      const planning = process.cpuUsage(began).user / 1e6;
      const proof = prove(city, craft, number);
      if (proof.broken.length > 0)
        console.log(`${city.name}, ${land}, ${craft}, course ${number}: ${proof.broken.join('; ')}`);
      return {
        planning,
        ...livelinessOf(city, course),
        ...(craftNamed(craft).handling.scale && tightnessOf(city, course)),
        ...proof,
      };
    });
  });
}

for (const land of lands.length > 0 ? lands : LANDS) {
  const rows = (crafts.length > 0 ? crafts : CRAFT_NAMES)
    .filter((craft) => !craftNamed(craft).soars)
    .map((craft) => {
      const proofs = proofsOf(land, craft);
      const all = (measure, scale = 1) => proofs.map((proof) => scale * proof[measure]);
      const range = (values) => `${Math.min(...values).toFixed(1)} to ${Math.max(...values).toFixed(1)}`;
      const mean = (values, decimals = 1) => +(values.reduce((a, b) => a + b) / values.length).toFixed(decimals);
      return {
        land,
        craft,
        courses: proofs.length,
        broken: proofs.filter(({ broken }) => broken.length > 0).length,
        seconds: range(all('time')),
        'gold slower, %': range(all('slack', 100)),
        'bronze at ¾': proofs.filter(({ slowMedal }) => slowMedal === 'bronze').length,
        openings: mean(all('openings')),
        turns: mean(all('turns')),
        swoops: mean(all('swoops')),
        'banked, %': mean(all('banked', 100), 0),
        'close, %': mean(all('close', 100), 0),
        ...(craftNamed(craft).handling.scale && { gaps: mean(all('gaps')), 'height, m': mean(all('height')) }),
        'plan, s': mean(all('planning'), 2),
        slowest: +Math.max(...all('planning')).toFixed(2),
      };
    });
  if (rows.length > 0) console.table(rows);
  for (const craft of (crafts.length > 0 ? crafts : CRAFT_NAMES).filter((name) => craftNamed(name).soars)) {
    const soaring = soaringRows(land, craft, Number(count));
    console.table(soaring);
    if (soaring.some(({ broken }) => broken > 0)) process.exitCode = 1;
  }
  if (rows.some(({ broken }) => broken > 0)) process.exitCode = 1;
}
