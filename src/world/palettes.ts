/** A city's materials, as sRGB. Each list is short, so that a district reads as one place. */
export interface Palette {
  readonly glass: readonly number[];
  readonly stone: readonly number[];
  readonly brick: readonly number[];
  readonly plaster: readonly number[];
  readonly tiles: readonly number[];
  readonly leaves: readonly number[];
  /** Bridges and gates. */
  readonly accent: number;
  /** The shapes that go with these colours. */
  readonly tree: 'round' | 'palm' | 'pine' | 'cypress' | 'fir' | 'cactus';
  readonly house: 'townhouse' | 'flats' | 'villa' | 'cubes' | 'pueblo' | 'chalet';
}

export const PALETTES: readonly Palette[] = [
  {
    glass: [0x6f9fc4, 0x5b8ca3, 0x8fb4c9, 0x46688f, 0x6f9fa8, 0x38475c],
    stone: [0xe6dccb, 0xd5c5ab, 0xefeae0, 0xb9a08a, 0x7d7f86],
    brick: [0xb0715a, 0xc9a483, 0xdcd0bc, 0x96614f, 0xe5e0d6, 0xa9a59e],
    plaster: [0xf0dfc0, 0xe9c48b, 0xe3b09a, 0xf3ece0, 0xc9d3c5],
    tiles: [0xae6246, 0xbb7a55, 0x985540, 0xa86e56, 0x77706e],
    leaves: [0x5d8a3a, 0x487a3c, 0x7b9c3e, 0x3c6b40],
    accent: 0xd8452c,
    tree: 'round',
    house: 'townhouse',
  },
  {
    glass: [0x5fa39c, 0x7fb8b0, 0x4b7d86, 0x9cc2c4, 0x3f5f6b, 0x8aa8c4],
    stone: [0xf1f0ea, 0xdadcd8, 0xc3c7c8, 0xe5dcc8, 0x565d66],
    brick: [0xe8e6df, 0xc7cbc9, 0xa9b4b8, 0xd8c9ad, 0x8b9398, 0xb98c73],
    plaster: [0xf6f3ea, 0xe9e6da, 0xcfe0e6, 0xf0e2c4, 0xf6f3ea],
    tiles: [0x3f6f9c, 0x4f86ad, 0x3b5878],
    leaves: [0x4f8a4b, 0x3d7550, 0xe2a3b8, 0x6c9a4a],
    accent: 0xeef0f0,
    tree: 'round',
    house: 'townhouse',
  },
  {
    glass: [0xb99362, 0x8d7559, 0x62778c, 0xc9b186, 0x4b5563, 0x8ba2b3],
    stone: [0xd9b98f, 0xc69c74, 0xe8d6b5, 0xa8735a, 0x5a504b],
    brick: [0x9c5340, 0xb56d4d, 0x7e4a3c, 0xcfa67c, 0xdcc7a5, 0x8d8078],
    plaster: [0xc9805c, 0xe2c193, 0xab6048, 0xead9ba, 0xd6a56a],
    tiles: [0x55606b, 0x66707a, 0x5f9484],
    leaves: [0xd08a2e, 0xb9572c, 0x8c9434, 0xdcb03c],
    accent: 0x2f8f86,
    tree: 'round',
    house: 'townhouse',
  },
  {
    glass: [0x7c8fc9, 0x9fb0d6, 0x4d5a8a, 0xc49aa0, 0x6aa0c9, 0x39445c],
    stone: [0xecd9d0, 0xdcbfb2, 0xf2ece6, 0xb5aab0, 0x4f5160],
    brick: [0xd6a593, 0xe6d3c2, 0xb98478, 0xeee7dd, 0x9d9aa6, 0xc9b79b],
    plaster: [0xf0c3b4, 0xf4e0a8, 0xb9d6cf, 0xf4ebdd, 0xc5c3e0],
    tiles: [0xc9794a, 0xd68f57, 0xb2603f],
    leaves: [0x55803f, 0x6f9444, 0x9a84c9, 0x42703f],
    accent: 0xf0b429,
    tree: 'round',
    house: 'townhouse',
  },
];

export const CONTAINER_COLOURS = [0xc4452f, 0x2c66a3, 0xe09a2b, 0x2f8570, 0xd9d7cf, 0x8c3b32, 0x35465e] as const;
export const SIGN_COLOURS = [0xff3d7f, 0x27d7ff, 0xffb02e, 0xa35cff, 0x35f0a8, 0xff5a3c] as const;
export const CONCRETE = 0xbfbab0;
export const ASPHALT = 0x585960;
export const STEEL = 0x8b9199;
export const DARK_STEEL = 0x3e444d;
export const WHITE = 0xf0eee8;
export const BARK = 0x5c4634;
export const GOLD = 0xffd08a;
