interface Identity {
  /** As `046d:c215`, where the browser tells. */
  readonly model?: string;
  readonly name: string;
}

/** Chromium writes `Name (Vendor: 046d Product: c215)`, and Firefox `046d-c215-Name`, at times without the leading zeros. */
export function identify(id: string): Identity {
  const [, vendor, product] =
    /Vendor: (\w{4}) Product: (\w{4})/.exec(id) ?? /^([\da-f]{1,4})-([\da-f]{1,4})-/i.exec(id) ?? [];
  const name = id.replace(/^[\da-f]{1,4}-[\da-f]{1,4}-/i, '').replace(/\s*\([^)]*(Vendor|GAMEPAD)[^)]*\)/, '');
  const model = vendor && [vendor, product].map((part) => part.toLowerCase().padStart(4, '0')).join(':');
  return { model, name: name.trim() || 'Controller' };
}
