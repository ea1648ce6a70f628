// Says what a binding does to the others, so that no action loses a key in silence.
import { type Action, actionsBoundTo, type Bindings, type FlightAction } from '../input/actions';
import { SCHEMES } from '../input/binding-rules';
import type { Device, Scheme, Scope } from '../input/device';
import type { Settings } from '../storage/settings';
import { ACTION_NAMES } from './action-names';

export interface Loss {
  readonly action: Action;
  readonly scheme: Scheme;
  readonly source: string;
}

export function nameOf(action: Action, scheme: Scheme): string {
  const key = action as FlightAction;
  return ACTION_NAMES[scheme][key] ?? ACTION_NAMES.flyer[key] ?? ACTION_NAMES.aeroplane[key] ?? action;
}

/** The other actions that share a source with `action`. */
export function conflictsOf(bindings: Bindings, action: Action): Action[] {
  const sharing = (bindings[action] ?? []).flatMap((source) => actionsBoundTo(bindings, source));
  return [...new Set(sharing)].filter((other) => other !== action);
}

/** The sources that an action had before and that another has now, in either kind of craft. */
export function lossesBetween(device: Device, before: Settings, after: Settings): Loss[] {
  const [flyer, aeroplane] = SCHEMES.map((scheme) => device.effectiveBindings({ scheme, settings: after }));
  const now = { flyer, aeroplane };
  return SCHEMES.flatMap((scheme) =>
    (Object.entries(device.effectiveBindings({ scheme, settings: before })) as [Action, string[]][]).flatMap(
      ([action, sources]) =>
        sources
          .filter((source) => !now[scheme][action]?.includes(source) && actionsBoundTo(now[scheme], source).length > 0)
          .map((source) => ({ action, scheme, source })),
    ),
  );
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
  const saved = { ...settings.devices[device.key], bindings: {} };
  const untouched = { ...settings, devices: { [device.key]: saved } };
  const [source] = device.effectiveBindings({ scheme, settings: untouched })[action] ?? [];
  const holders = [scheme, ...SCHEMES].flatMap((each) =>
    actionsBoundTo(device.effectiveBindings({ scheme: each, settings }), source)
      .filter(
        (holder) =>
          holder !== action &&
          !device.effectiveBindings({ scheme: each, settings: untouched })[holder]?.includes(source),
      )
      .map((holder) => nameOf(holder, each)),
  );
  return holders[0] && `No binding: ${device.nameOf(source)} went to ${holders[0]}`;
}
