// Whole games in Node, flown through `Controls`.
import { City } from '../../src/city/city';
import { NEUTRAL } from '../../src/flight/controls';
import { Autopilot } from '../../src/game/autopilot';
import { STEP } from '../../src/game/flight';
import { Game } from '../../src/game/game';

export function gameOf({
  city = 'Northlight',
  craft = 'flyer',
  wind = 0,
  assist = 'auto',
  records = undefined,
  ...outing
}) {
  const place = typeof city === 'string' ? new City(city) : city;
  const game = new Game(
    { city: place, course: 1, wish: {}, ...outing },
    { craft, start: 'air', assist, wind },
    records,
  );
  game.finishLoading();
  game.fly();
  return game;
}

/** Runs until the game ends, `seconds` have passed, or `pilot` returns nothing. */
export function play(game, pilot, seconds = 600) {
  for (let step = 0; step < Math.round(seconds / STEP) && game.isUnderWay; step++) {
    const controls = pilot(game);
    if (!controls) break;
    game.advance(STEP, { ...NEUTRAL, ...controls });
  }
  return game;
}

/** Flies a course at this share of its speed. */
export function racer({ line, speeds }, pace = 1) {
  const autopilot = new Autopilot(line);
  return ({ flight }) => {
    const planned = speeds[Math.min(speeds.length - 1, line.indexAt(autopilot.distance) + 2)];
    return autopilot.controls(flight, pace === 1 && !flight.craft.hovers ? Infinity : pace * planned);
  };
}

export function raced(options, pace = 1) {
  const game = gameOf({ mode: 'race', ...options });
  return play(game, racer(game.mode.route, pace), 300);
}
