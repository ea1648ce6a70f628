// npm run lessons [cities]: a late pupil flies each lesson, in each land, aeroplane and assist.
import { ASSISTS } from '../../src/flight/controls';
import { City } from '../../src/world/city';
import { LANDS } from '../../src/world/lands';
import { attemptAt } from '../support/playing';
import { taught } from '../support/pupil';

const NAMES = ['Northlight', 'Lima', 'Kyoto', 'Cairo'].slice(0, Number(process.argv[2] ?? 1));
const COURSES = process.argv[3]?.split(',').map(Number) ?? [2, 3, 4, 5, 6];

const tally = {};
let seed = 0;
for (const name of NAMES) {
  for (const land of LANDS) {
    const city = new City(name, land);
    for (const course of COURSES) {
      for (const craft of ['trainer', 'aerobat']) {
        for (const assist of ASSISTS) {
          const attempt = taught(attemptAt({ city, craft, assist, mode: 'school', course }), { seed: ++seed });
          const lesson = attempt.kind.courseName(course, land);
          const isPassed = attempt.isOver && !attempt.failure;
          tally[lesson] ??= { auto: 0, locked: 0, off: 0, 'each of': 0, 'put back': 0, 'longest s': 0 };
          const row = tally[lesson];
          row[assist] += Number(isPassed);
          row['each of'] += Number(assist === 'auto');
          row['put back'] += attempt.faults.length - attempt.player.crashes;
          if (isPassed) row['longest s'] = Math.max(row['longest s'], Math.round(attempt.time));
          const where = `step ${attempt.status.lesson.number}, grade ${attempt.status.touchdown?.score}`;
          if (!isPassed) console.log(`${lesson}, ${craft}, ${assist}, ${name} ${land}: ${attempt.failure} (${where})`);
        }
      }
    }
  }
}
console.table(tally);
