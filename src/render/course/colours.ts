/** Cool where all is well, since the city's own lights and the low sun are warm. */
export const COURSE_COLOURS = {
  next: 0x10c8e8,
  later: 0x0c6890,
  ease: 0xffa010,
  brake: 0xff3018,
  white: 0xffffff,
  stone: 0xf2eee4,
  steel: 0x1c2a44,
} as const;
