// In a browser most crafts and kinds of challenge are fetched late. In Node they are there from the start.
import { registerKinds } from '../../src/challenges/catalogue';
import { KINDS } from '../../src/challenges/list';
import { registerCrafts } from '../../src/crafts/catalogue';
import { CRAFTS } from '../../src/crafts/list';

registerKinds(KINDS);
registerCrafts(CRAFTS);
