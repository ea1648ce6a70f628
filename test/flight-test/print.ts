// `npm run flight-test` prints the tables that docs/aeroplanes.md holds.
import { comparisonTable, tableOf } from './table';

const tables = [tableOf('trainer'), tableOf('aerobat'), comparisonTable()].join('\n\n');
console.log(tables);
if (tables.includes('MISSED')) process.exitCode = 1;
