import type { Batch } from './batch';
import type { Picture } from './picture';

export function addFinds(_batch: Batch, _picture: Picture): void {}
