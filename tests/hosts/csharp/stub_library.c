/* Stands for a library that the scripts must refuse: of another version, or built without a system. */
#ifdef VERSION
unsigned sortie_abi_version(void) { return VERSION; }
#endif
unsigned sortie_features(void) { return 0; }
