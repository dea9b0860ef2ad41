#nullable enable
using System;

namespace Sortie
{
    public partial struct Order
    {
        /// <summary>An operation with the prepared loadout, and no penalties or consumables.</summary>
        public Order(int slot, CatalogueId scale, DungeonId region, CatalogueId difficulty, in Loadout loadout) : this()
        {
            (Slot, Scale, Region, Difficulty) = (slot, scale, region, difficulty);
            Loadout = loadout;
        }
    }

    public partial struct Loadout
    {
        /// <summary>These weapons, in slots from 0.</summary>
        public Loadout(ReadOnlySpan<Weapon> weapons, CatalogueId armour = default, BagGrid bag = default) : this()
        {
            SetWeapons(weapons);
            Armour = armour;
            Bag = bag;
        }
    }
}
