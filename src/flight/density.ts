export const SEA_LEVEL_DENSITY = 1.225;

/** The standard atmosphere's troposphere, carried on upward. */
export function densityAt(height: number): number {
  return SEA_LEVEL_DENSITY * Math.max(0.01, 1 - 2.2558e-5 * height) ** 4.256;
}
