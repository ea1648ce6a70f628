// The crafts' colours, in sRGB.
export const WHITE = 0xf4f2ec;
export const AMBER = 0xffa726;
export const NAVY = 0x1f3a66;
export const RED = 0xd8302a;
export const GLASS = 0x1d3048;
export const DARK = 0x22252b;
export const GREY = 0x8a9099;
export const BLACK = 0x141518;
export const STEEL = 0xc4c8ce;
