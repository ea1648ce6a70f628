import { characterOf } from './character';
import type { Geography } from './geography';
import type { Land } from './lands';
import { riverGeography } from './river/geography';

export function geographyOf(name: string, _land: Land): Geography {
  return riverGeography(characterOf(name));
}
