import { COMPARISON } from './comparison';
import { FIGURES } from './figures';

const rounded = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export function tableOf(craft) {
  const rows = FIGURES[craft].map(([what, unit, measure, published, allowed]) => {
    const value = measure();
    if (published?.most) {
      const verdict = `${published.most} ${unit}${value > published.most ? ', MISSED' : ''}`;
      return `| ${what} | ${rounded(value)} ${unit} | | | ${verdict} |`;
    }
    if (published?.least !== undefined) {
      const verdict = `${published.least} ${unit} or more${value >= published.least ? '' : ', MISSED'}`;
      return `| ${what} | ${rounded(value)} ${unit} | | | ${verdict} |`;
    }
    const error = Math.abs(value / published - 1);
    const verdict = allowed ? `${rounded(100 * allowed)}%${error > allowed ? ', MISSED' : ''}` : 'a guide';
    const beside = published ? [`${rounded(published)} ${unit}`, `${Math.round(100 * error)}%`, verdict] : ['', '', ''];
    return `| ${[what, `${rounded(value)} ${unit}`, ...beside].join(' | ')} |`.replaceAll('  ', ' ');
  });
  return [`| \`${craft}\` | Measured | Published | Off by | Allowed |`, '|---|---|---|---|---|', ...rows].join('\n');
}

export function comparisonTable() {
  const rows = COMPARISON.map(([what, units, measure, target, limit]) => {
    const value = measure();
    const worded = (values) =>
      [values]
        .flat()
        .map((each, i) => rounded(each).replace('-', '−') + (Array.isArray(units) ? units[i] : units))
        .join(', ');
    const verdict = limit ? `${limit.text}${limit.holds(value, target) ? '' : ', MISSED'}` : 'a guide';
    return `| ${[what, worded(value), worded(target), verdict].join(' | ')} |`;
  });
  return ['| `trainer` | Measured | JSBSim | Allowed |', '|---|---|---|---|', ...rows].join('\n');
}
