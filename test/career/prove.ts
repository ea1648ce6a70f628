// Flies the career's stages with the bot, the newcomer and the idler: `npm run career [number or land ...]`.
import { City } from '../../src/world/city';
import { botFor, idler, newcomerFor } from './pilots';
import { flown, STAGES } from './proof';

const SEEDS = [1, 2, 3];
const asked = process.argv.slice(2);

function words({ attempt, result, medal }) {
  const { failure, player, penalty, elapsed } = attempt;
  const faults = [player.crashes && `${player.crashes} crashes`, penalty && `+${penalty} s`].filter(Boolean).join(', ');
  return `${medal ?? 'no medal'} ${result ?? failure ?? `at ${Math.round(elapsed)} s`}${faults && ` (${faults})`}`;
}

let seconds = 0;
for (const stage of STAGES) {
  if (asked.length > 0 && !asked.includes(String(stage.number)) && !asked.includes(stage.land)) continue;
  const city = new City(stage.city, stage.land);
  const [bot, idle] = [botFor, () => idler].map((pilotFor) => flown(stage, pilotFor, city));
  const newcomers = SEEDS.flatMap((seed) => flown(stage, (attempt) => newcomerFor(attempt, seed), city) ?? []);
  const { medals, number, title, label, craft } = stage;
  seconds += bot.attempt.elapsed;
  console.log(`${number}. ${title} (${label}, ${craft}): ${Object.values(medals).join(' / ')}`);
  console.log(`   bot: ${words(bot)} in ${Math.round(bot.attempt.elapsed)} s; idle: ${words(idle)}`);
  if (newcomers.length > 0) console.log(`   newcomer: ${newcomers.map(words).join('; ')}`);
  if (bot.medal !== 'gold' || idle.medal) process.exitCode = 1;
}
console.log(`The bot flew for ${Math.round(seconds / 60)} minutes.`);
