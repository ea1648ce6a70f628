// Shaders are imported as text, so the minifier leaves their comments, spaces and names in.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const FOLDER = 'src/render';
const TYPE = String.raw`\b(?:void|bool|int|float|[bi]?vec\d|mat\d)`;
const SWIZZLE = /^[xyzwrgba]{1,4}$/;
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

function textOf(ending: string): string {
  const names = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith(ending));
  return names
    .sort()
    .map((name) => readFileSync(join(FOLDER, name), 'utf8').replace(/\/\/.*/g, ''))
    .join('\n');
}

/** One table for all the files, since any may include another. The commonest names become the shortest. */
function shortNames(): Map<string, string> {
  const shaders = textOf('.glsl');
  const found = (pattern: string, text = shaders): string[] =>
    [...text.matchAll(new RegExp(pattern, 'gm'))].map(([, name]) => name);
  const functions = found(String.raw`${TYPE} (\w+)\(`);
  const kept = new Set([
    'main',
    // The game's code sets these by name.
    ...found(String.raw`^ *(?:uniform|in) \w+ (\w+)`),
    ...found(String.raw`\b([A-Z_]{2,})\b`, textOf('.ts')),
    // A variable may share its name with one of the language's own functions.
    ...found(String.raw`(\w+)\(`).filter((name) => !functions.includes(name)),
  ]);
  const uses = new Map<string, number>();
  for (const word of found(String.raw`(\w+)`)) uses.set(word, 1 + (uses.get(word) ?? 0));
  const own = [...new Set(found(String.raw`${TYPE} (\w+)`))].filter((name) => !kept.has(name) && !SWIZZLE.test(name));
  const short = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((last) => first + last.toLowerCase()))].filter(
    (name) => !uses.has(name),
  );
  own.sort((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0));
  return new Map(own.slice(0, short.length).map((name, i) => [name, short[i]]));
}

function bare(line: string, names: ReadonlyMap<string, string>): string {
  if (line.startsWith('#include')) return `\n${line}\n`;
  const renamed = line.replace(/\b[A-Za-z]\w*/g, (name) => names.get(name) ?? name);
  // A directive keeps its own line and its spaces, which tell a macro's arguments from its body.
  if (line.startsWith('#')) return `\n${renamed}\n`;
  return renamed
    .replace(/\b(\d+\.)0\b|\b0(\.\d)/g, '$1$2')
    .replace(/ *([,;=*/?:<>{}()[\]]|[&|]{2}) */g, '$1')
    .replace(/ ([+-]) (?![+-])/g, '$1')
    .replace(/\w$/, '$& ');
}

export function bareShaders(): Plugin {
  let names: Map<string, string> | undefined;
  return {
    name: 'bare-shaders',
    apply: 'build',
    transform(code, id): string | undefined {
      if (!id.endsWith('.glsl?raw')) return undefined;
      const table = names ?? shortNames();
      names = table;
      const lines: string[] = JSON.parse(code.replace('export default ', '')).split('\n');
      const text = lines.map((line) => bare(line.replace(/\/\/.*/, '').trim(), table)).join('');
      return `export default ${JSON.stringify(text.replaceAll('\n\n', '\n'))}`;
    },
  };
}
