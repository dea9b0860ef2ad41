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

    public partial struct Weapon
    {
        /// <summary>A weapon and what has been done to it.</summary>
        public Weapon(CatalogueId id, int upgrade = 0, ReadOnlySpan<Fitting> parts = default, ReadOnlySpan<CatalogueId> modules = default) : this()
        {
            (Id, Upgrade) = (id, upgrade);
            SetParts(parts);
            SetModules(modules);
        }
    }

    public partial struct Fitting
    {
        /// <summary>A part in a socket.</summary>
        public Fitting(CatalogueId socket, CatalogueId part) : this() => (Socket, Part) = (socket, part);
    }

    public partial struct BagGrid
    {
        /// <summary>A bag and what lies in it.</summary>
        public BagGrid(CatalogueId id, ReadOnlySpan<Placement> placements = default) : this()
        {
            Id = id;
            SetPlacements(placements);
        }
    }

    public partial struct Placement
    {
        /// <summary>An item with its top left corner in this cell.</summary>
        public Placement(ItemId item, int x, int y, bool rotated = false) : this() => (Item, X, Y, Rotated) = (item, x, y, rotated);
    }
}
