/** Links into the default city. */
export const VIEWS = {
  opening: '',
  canyon: 'at=6,16,-420&heading=354&pitch=10',
  facade: 'at=-4,30,-150&heading=40&pitch=-8',
  towers: 'at=-620,260,-420&heading=40&pitch=-4',
  river: 'at=950,80,330&heading=290&pitch=-2',
  harbour: 'at=1450,110,330&heading=70&pitch=-12',
  'old-town': 'at=420,42,1050&heading=335&pitch=-6',
  airfield: 'at=-720,70,2304&heading=88&pitch=-7',
  aloft: 'at=600,2000,1900&heading=350&pitch=-30',
  dusk: 'at=1100,300,-100&heading=282&pitch=-4&hour=18.45',
  night: 'hour=22',
  'night-canyon': 'at=0,70,-480&heading=345&pitch=0&hour=22',
  trainer: 'craft=trainer&view=chase&at=-620,34,2280&heading=82&pitch=-3',
  aerobat: 'craft=aerobat&view=chase&at=900,50,330&heading=290',
  low: 'quality=low',
};
