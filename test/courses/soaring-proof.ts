import { soaringCourseOf, soaringStyleOf } from '../../src/courses/soaring/course';
import { craftNamed } from '../../src/crafts/catalogue';
import { City } from '../../src/world/city';
import { attemptAt, play } from '../support/playing';
import { soaringRacer } from '../support/soarers';

/** In m/s and metres for each metre: the glider's published stall speed and best glide, and more than any pass through a thermal gains. */
const [STALL, BEST_GLIDE, PASS] = [17.2, 33.5, 35];

/** In metres: how far under a ring the best of straight glides would arrive, even with a pass through both thermals. */
export function shortfallOf({ line, gates }, startSpeed, passes = 2) {
  let [{ x, y, z }, shortfall] = [line.points[0], -Infinity];
  y += (startSpeed ** 2 - STALL ** 2) / (2 * 9.81) + passes * PASS;
  for (const { position, radius } of gates) {
    y -= (Math.hypot(position[0] - x, position[2] - z) - radius) / BEST_GLIDE;
    [x, , z] = position;
    shortfall = Math.max(shortfall, position[1] - radius - y);
  }
  return shortfall;
}

/** The autopilot races one course of a craft that soars. */
export function proveSoaring(city, craft, number) {
  const began = performance.now();
  const course = soaringCourseOf(city, craftNamed(craft), number);
  const planning = (performance.now() - began) / 1000;
  const attempt = attemptAt({ city, craft, mode: 'race', course: number });
  const { run, failure, player } = play(attempt, soaringRacer(attempt), course.medals.silver);
  const time = run?.result ?? Infinity;
  const slack = course.medals.gold / time - 1;
  const { name } = soaringStyleOf(number, city.land);
  const isTask = name === 'Turn points';
  const shortfall = shortfallOf(course, player.craft.handling.startSpeed, isTask ? 2 : 0);
  const broken = [
    !run && `${failure ?? 'no finish'} at gate ${attempt.splits.length + 1}`,
    player.touches > 0 && `${player.touches} touches`,
    run && time > 480 && `it takes ${time} s`,
    run && !(slack >= 0.02 && slack <= 0.15) && `gold is ${(100 * slack).toFixed(1)}% slower`,
    isTask && shortfall <= 0 && 'a straight glide could finish it',
  ];
  return { name, planning, time, slack, shortfall, broken: broken.filter(Boolean) };
}

/** A row for each kind of course, over the first six courses of so many cities. */
export function soaringRows(land, craft, count) {
  const proofs = Array.from({ length: count }, (_, i) => `city ${i + 1}`).flatMap((name) => {
    const city = new City(name, land);
    return [1, 2, 3, 4, 5, 6].map((number) => {
      const proof = proveSoaring(city, craft, number);
      if (proof.broken.length > 0)
        console.log(`${name}, ${land}, ${craft}, course ${number}: ${proof.broken.join('; ')}`);
      return proof;
    });
  });
  return [...new Set(proofs.map(({ name }) => name))].map((kind) => {
    const own = proofs.filter(({ name }) => name === kind);
    const range = (measure, scale = 1) =>
      [Math.min, Math.max].map((end) => end(...own.map((proof) => scale * proof[measure])).toFixed(1)).join(' to ');
    return {
      ...{ land, craft, kind },
      courses: own.length,
      broken: own.filter(({ broken }) => broken.length > 0).length,
      seconds: range('time'),
      'gold slower, %': range('slack', 100),
      'straight glide short by, m': range('shortfall'),
      'plan, s': range('planning'),
    };
  });
}
