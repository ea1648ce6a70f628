// Each land has six kinds of course. A city's courses take them in turn, and each further six lie in the next downtown.
import type { Land } from '../world/lands';
import { reliefStyle } from './relief/styles';
import { RIVER_STYLES } from './river-styles';
import { STYLE_COUNT, type Style } from './style';

export function styleOf(land: Land, course: number): Style {
  const index = (course - 1) % STYLE_COUNT;
  return land === 'river' ? RIVER_STYLES[index] : reliefStyle(land, index);
}
