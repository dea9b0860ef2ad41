/** The whole crew is one warrior, in the first slot. Its members are his upgrades. */
export const HERO = 0;
