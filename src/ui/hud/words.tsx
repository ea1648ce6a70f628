import type { JSX } from 'preact';
import type { Phrase } from '../../challenges/status';
import type { Hands } from '../guide';
import { partsOf } from '../phrases';

export function wordsOf(phrase: Phrase, hands: Hands): (string | JSX.Element)[] {
  return partsOf(phrase, hands).map((part) => (typeof part === 'string' ? part : <kbd key={part.key}>{part.key}</kbd>));
}
