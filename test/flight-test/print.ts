// `npm run flight-test` prints the tables that docs/aeroplanes.md holds.
import { tableOf } from './table';

const tables = ['trainer', 'aerobat'].map(tableOf).join('\n\n');
console.log(tables);
if (tables.includes('MISSED')) process.exitCode = 1;
