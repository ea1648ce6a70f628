// `npm run lands [names] [land ...]` looks for faults under many names, at home and in a region far from it.
import { LANDS } from '../../src/world/lands';
import { faultsIn } from './faults';

const words = process.argv.slice(2);
const names = Number(words.find(Number) ?? 40);
const asked = LANDS.filter((land) => words.includes(land));
for (const land of asked.length > 0 ? asked : LANDS.filter((each) => each !== 'river')) {
  let faulty = 0;
  for (let i = 1; i <= names; i++) {
    const far = [12_288 * 17 * (i - 20.5), -12_288 * (i % 3)];
    const faults = [...faultsIn(`city ${i}`, land, 3), ...faultsIn(`city ${i}`, land, 1, far)];
    if (faults.length > 0) console.log(`${land}, city ${i}: ${faults.length} faults: ${faults.slice(0, 3).join('; ')}`);
    faulty += Number(faults.length > 0);
  }
  console.log(`${land}: ${faulty} of ${names} names have a fault`);
  if (faulty > 0) process.exitCode = 1;
}
