/** The views that a player can choose, in the order that the key steps through them. */
export const VIEWS = ['cockpit', 'chase', 'flyby', 'orbit'] as const;
export type ViewName = (typeof VIEWS)[number];
