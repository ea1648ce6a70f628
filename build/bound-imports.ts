import type { Plugin } from 'vite';

const NAMED_IMPORT = /^import \{([^}]+)\} from (["'][^"']+["']);/gm;

/**
 * For the unit tests. Vitest reads an imported name through a getter each time that it is used, which slows the simulation.
 * The source has no cycles and no exported variables, so each name can be read once.
 */
export function boundImports(): Plugin {
  return {
    name: 'bound-imports',
    enforce: 'post',
    transform(code, id): { code: string; map: null } | undefined {
      if (!/\/(src|test\/(?!unit))/.test(id) || id.includes('node_modules')) return undefined;
      let count = 0;
      const bind = (_: string, names: string, from: string): string =>
        `import * as imported${++count} from ${from}; const {${names.replaceAll(' as ', ': ')}} = imported${count};`;
      return { code: code.replace(NAMED_IMPORT, bind), map: null };
    },
  };
}
