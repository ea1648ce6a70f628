import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

const calling = (name, from) => `import { ${name} } from '${from}';\nexport const used = ${name};\n`;
const typing = (name, from) => `import type { ${name} } from '${from}';\nexport type Used = ${name};\n`;
const FORBIDDEN = {
  'world/upward.ts': calling('AxisCamera', '../camera/axis-camera'),
  'world/districts/inexact.ts': 'export const value = Math.sin(1);\n',
  'camera/scene.ts': calling('Mesh', 'three'),
  'flight/dice.ts': 'export const value = Math.random();\n',
  'sim/clock.ts': 'export const value = performance.now();\n',
  'sim/types.ts': typing('Run', '../challenges/run'),
  'crafts/passed-on.ts': "export type { Actor } from '../sim/actor';\n",
  'storage/late.ts': "export const late = import('../app/app');\n",
  'input/screens.ts': calling('render', 'preact'),
  'app/types.ts': typing('Picture', '../render/picture'),
  'app/page.ts': 'export const value = location.href;\n',
  'app/one.ts': typing('Two', './two').replace('Used', 'One'),
  'app/two.ts': typing('One', './one').replace('Used', 'Two'),
  'ui/hud/drawing.ts': calling('TIERS', '../../render/quality'),
};
const ALLOWED = {
  'world/maths.ts': calling('Vector3', 'three'),
  'input/types.ts': typing('Controls', '../flight/controls'),
  'ui/downward.ts': calling('App', '../app/app'),
};

test("the linter holds each folder to the architecture's rules", ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), 'cubewing-lint-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of ['biome.json', '.gitignore', 'test/lint']) cpSync(path, join(folder, path), { recursive: true });
  for (const [path, text] of Object.entries({ ...FORBIDDEN, ...ALLOWED })) {
    mkdirSync(dirname(join(folder, 'src', path)), { recursive: true });
    writeFileSync(join(folder, 'src', path), text);
  }
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(process.execPath, [biome, 'lint', '--reporter=github', 'src'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const refused = [...stdout.matchAll(/^::error .*file=.*?src\/([^,]+)/gm)].map(([, path]) => path);
  expect(refused.sort()).toEqual(Object.keys(FORBIDDEN).sort());
});
