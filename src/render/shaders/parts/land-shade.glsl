// The shadow of hills and mountains, for whatever stands or flies among them.
#ifdef RELIEF
  #include "clipmap"

  varying float vOverShade;

  #ifdef VERTEX
    void placeInShade(vec3 world) {
      Lod lod = lodAt(world.xz, world.xz);
      vOverShade = overShade(world.y, smoothly(uHeights, lod).g, lod);
    }
  #endif
  #define landLight() saturate(vOverShade)
#else
  #define placeInShade(world)
  #define landLight() 1.0
#endif
