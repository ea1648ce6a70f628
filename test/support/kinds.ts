// In a browser the kinds of challenge are fetched late. In Node they are there from the start.
import { loadKinds } from '../../src/challenges/catalogue';

await loadKinds();
