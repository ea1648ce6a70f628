/** Links into the default city. */
export const VIEWS = {
  opening: '',
  canyon: 'at=6,22,-560&heading=356&pitch=8',
  facade: 'at=2,26,-700&heading=55&pitch=-8',
  river: 'at=900,70,60&heading=285&pitch=-2',
  harbour: 'at=1500,120,150&heading=80&pitch=-12',
  'old-town': 'at=300,90,900&heading=340&pitch=-14',
  airfield: 'at=-1250,90,2304&heading=88&pitch=-7',
  aloft: 'at=600,2000,1900&heading=350&pitch=-36',
  dusk: 'at=1300,330,-200&heading=285&pitch=-5&hour=18.5',
  night: 'hour=22',
  'night-canyon': 'at=0,130,-640&heading=350&pitch=-8&hour=22',
  low: 'quality=low',
};
