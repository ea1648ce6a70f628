import type { Phrase } from '../challenges/status';
import { guideFor, type Hands } from './guide';
import { distanceText, speedText } from './hud/readouts';

/** A phrase in the player's units, and for the device in their hands. */
export function partsOf(phrase: Phrase, hands: Hands): (string | { key: string })[] {
  const { input, context } = hands;
  const { units, mouse } = context.settings;
  return phrase.flatMap<string | { key: string }>((part) => {
    if (typeof part === 'string') return part;
    if ('metres' in part) return distanceText(part.metres, units);
    if ('speed' in part) return speedText(part.speed, units);
    if ('words' in part) return mouse === 'aim' && input.steering === input.keyboard ? part.aiming : part.words;
    const keys = guideFor(hands).keys[part.control];
    // Many steer by the keys though the mouse is on, so they are named beside it.
    return keys.slice(0, /^Mouse [←↑↓→]/.test(keys[0] ?? '') ? 2 : 1).map((key) => ({ key }));
  });
}
