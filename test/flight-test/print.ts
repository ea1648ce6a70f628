// `npm run flight-test` prints the tables that the docs of each craft hold.
import { comparisonTable, tableOf } from './table';

const tables = [tableOf('trainer'), tableOf('aerobat'), comparisonTable(), tableOf('quad'), tableOf('glider')].join(
  '\n\n',
);
console.log(tables);
if (tables.includes('MISSED')) process.exitCode = 1;
