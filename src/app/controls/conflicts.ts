// Says what a binding does to the others, so that no action loses a key in silence.
import { type Action, actionsBoundTo, type Bindings, type FlightAction } from '../../core/actions';
import { SCHEMES } from '../../crafts/catalogue';
import type { Scheme } from '../../crafts/scheme';
import type { Device, Scope } from '../../input/device';
import type { Settings } from '../../storage/settings';
import { actionNames } from './action-names';

export interface Loss {
  readonly action: Action;
  readonly scheme: Scheme;
  readonly source: string;
}

export function nameOf(action: Action, scheme: Scheme): string {
  return [scheme, ...SCHEMES].map((each) => actionNames(each)[action as FlightAction]).find(Boolean) ?? action;
}

/** The other actions that share a source with `action`. */
export function conflictsOf(bindings: Bindings, action: Action): Action[] {
  const sharing = (bindings[action] ?? []).flatMap((source) => actionsBoundTo(bindings, source));
  return [...new Set(sharing)].filter((other) => other !== action);
}

/** The sources that an action had before and that another has now, in any scheme. */
export function lossesBetween(device: Device, before: Settings, after: Settings): Loss[] {
  return SCHEMES.flatMap((scheme) => {
    const [had, has] = [before, after].map((settings) => device.effectiveBindings({ scheme, settings }));
    return (Object.entries(had) as [Action, string[]][]).flatMap(([action, sources]) =>
      sources
        .filter((source) => !has[action]?.includes(source) && actionsBoundTo(has, source).length > 0)
        .map((source) => ({ action, scheme, source })),
    );
  });
}

/** As "M was taken from Map, which now has no binding." */
export function lossText(device: Device, losses: readonly Loss[], settings: Settings): string {
  const sentences = losses.map(({ action, scheme, source }) => {
    const isBare = !device.effectiveBindings({ scheme, settings })[action]?.length;
    return `${device.nameOf(source)} was taken from ${nameOf(action, scheme)}${isBare ? ', which now has no binding' : ''}.`;
  });
  return [...new Set(sentences)].join(' ');
}

/** Why an action has no binding, where it is because its own went to another. */
export function whereItWent(device: Device, action: Action, { scheme, settings }: Scope): string | undefined {
  if (device.effectiveBindings({ scheme, settings })[action]?.length) return undefined;
  const usualIn = (each: Scheme): Bindings =>
    device.inverted(device.usualBindings({ scheme: each, settings }), { scheme: each, settings });
  const [source] = usualIn(scheme)[action] ?? [];
  const holders = [scheme, ...SCHEMES].flatMap((each) =>
    actionsBoundTo(device.effectiveBindings({ scheme: each, settings }), source)
      .filter((holder) => holder !== action && !usualIn(each)[holder]?.includes(source))
      .map((holder) => nameOf(holder, each)),
  );
  return holders[0] && `No binding: ${device.nameOf(source)} went to ${holders[0]}`;
}
