import { registerKinds } from '../../challenges/catalogue';
import { KINDS } from '../../challenges/list';
import { registerCrafts } from '../../crafts/catalogue';
import { CRAFTS } from '../../crafts/list';
import { answer } from './answer';
import type { Order } from './tasks';

registerKinds(KINDS);
registerCrafts(CRAFTS);
self.onmessage = ({ data }: MessageEvent<Order>): void => self.postMessage(answer(data));
