// The first download flies the default craft in free flight. This fetches the other crafts, kinds and commands.
import { registerKinds } from '../challenges/catalogue';
import { registerCrafts } from '../crafts/catalogue';

type LateCode = typeof import('./late-parts');

let code: LateCode | undefined;

/** Nothing until it has come. */
export function lateCode(): LateCode | undefined {
  return code;
}

export async function loadCrafts(): Promise<void> {
  registerCrafts((await import('../crafts/list')).CRAFTS);
}

export async function loadLateCode(): Promise<LateCode> {
  const [parts, { KINDS }] = await Promise.all([import('./late-parts'), import('../challenges/list'), loadCrafts()]);
  registerKinds(KINDS);
  code = parts;
  return parts;
}
