#nullable enable

namespace Sortie
{
    public partial struct Snapshot
    {
        /// <summary>False if the slot has changed hands since the earlier snapshot.</summary>
        internal readonly bool Continues(in Snapshot earlier) =>
            earlier.Status != WarriorStatus.None && Tag == earlier.Tag && Kills >= earlier.Kills && Falls >= earlier.Falls;

        internal readonly bool IsSameFight(in Snapshot earlier) =>
            Falls == earlier.Falls && Timeouts == earlier.Timeouts && Quarry.Floor == earlier.Quarry.Floor && Quarry.Offset == earlier.Quarry.Offset;
    }

    public partial struct Quarry
    {
        internal readonly Quarry Slain()
        {
            Quarry slain = this;
            slain._hpLeft = 0;
            return slain;
        }
    }
}
