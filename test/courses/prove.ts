// `npm run courses [cities]` has the autopilot race the first six courses of many cities, in every craft.

import { CRAFT_NAMES } from '../../src/crafts/catalogue';
import { City } from '../../src/world/city';
import { prove } from './proof';

const cities = Number(process.argv[2] ?? 100);
const proofs = Array.from({ length: cities }, (_, i) => `city ${i + 1}`).flatMap((name) => {
  const city = new City(name);
  return CRAFT_NAMES.flatMap((craft) =>
    [1, 2, 3, 4, 5, 6].map((course) => {
      const proof = prove(city, craft, course);
      if (proof.broken.length > 0) console.log(`${name}, ${craft}, course ${course}: ${proof.broken.join('; ')}`);
      return { craft, ...proof };
    }),
  );
});
const range = (values) => `${Math.min(...values).toFixed(1)} to ${Math.max(...values).toFixed(1)}`;
console.table(
  CRAFT_NAMES.map((craft) => {
    const own = proofs.filter((proof) => proof.craft === craft);
    return {
      craft,
      courses: own.length,
      broken: own.filter(({ broken }) => broken.length > 0).length,
      seconds: range(own.map(({ time }) => time)),
      'gold is slower by, %': range(own.map(({ slack }) => 100 * slack)),
      'bronze at ¾ speed': own.filter(({ slowMedal }) => slowMedal === 'bronze').length,
    };
  }),
);
process.exitCode = Number(proofs.some(({ broken }) => broken.length > 0));
