// The shadow of hills, mountains and clouds, for whatever stands or flies among them.
#include "cloud-shadow"
#ifdef RELIEF
  #include "clipmap"
#endif

// How far it is over the land's shade, and how much light the clouds let by.
varying vec2 vOpenSky;

#ifdef VERTEX
  void placeInShade(vec3 world) {
    vOpenSky = vec2(1.0, cloudLight(world));
    #ifdef RELIEF
      Lod lod = lodAt(world.xz, world.xz);
      vOpenSky.x = overShade(world.y, smoothly(uHeights, lod).g, lod);
    #endif
  }
#endif
#define landLight() (saturate(vOpenSky.x) * vOpenSky.y)
