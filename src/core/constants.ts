/** The simulation's fixed step. A track counts in these, so saved runs depend on it. */
export const STEPS_A_SECOND = 120;
export const STEP = 1 / STEPS_A_SECOND;

/** In m/s². */
export const GRAVITY = 9.81;
