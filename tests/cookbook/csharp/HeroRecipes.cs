using System;

namespace Sortie.Tests
{
    /// <summary>Recipes that grow, swap and import warriors.</summary>
    internal sealed class HeroRecipes
    {
        private readonly Session _session;
        private readonly Extras _extras;

        internal HeroRecipes(Session session, Extras extras) => (_session, _extras) = (session, extras);

        private Kingdom Kingdom => _session.Kingdom;

        internal bool SendOffForTheNight(int slot, int meals)
        {
            Kingdom.SetAdvance(_session.NowMs, slot, on: true);
            return Kingdom.TryProvision(_session.NowMs, slot, "bread", meals, out _);
        }

        internal double XpBar(int slot)
        {
            Snapshot hero = Kingdom.Snapshot(slot);
            return hero.XpToNext > 0 ? (double)hero.Xp / hero.XpToNext : 1;
        }

        internal void WearArmour(int slot, int percentBlocked)
        {
            Modifiers modifiers = Kingdom.Snapshot(slot).Modifiers;
            modifiers.DamagePercent = Math.Max(1, 100 - percentBlocked); // 0 would mean the default of 100.
            Kingdom.SetModifiers(_session.NowMs, slot, modifiers);
        }

        internal bool LevelUp(int slot, Amount price)
        {
            int level = Kingdom.Snapshot(slot).Level;
            if (level == _session.Content.Info.MaxLevel || !Kingdom.TrySpend(price, default, out _)) return false;
            Kingdom.SetLevel(_session.NowMs, slot, level + 1);
            return true;
        }

        internal void Prestige(int rank)
        {
            long nowMs = _session.NowMs;
            var bonus = new Modifiers(atkPercent: 100 + 50 * rank, goldPercent: 100 + 100 * rank);
            for (int slot = 0; slot < Constants.Warriors; slot++)
            {
                if (!Kingdom.TrySnapshot(slot, out Snapshot hero)) continue;
                Kingdom.Collect(nowMs, slot);
                Kingdom.Dismiss(nowMs, slot);
                Kingdom.Recruit(nowMs, slot, new Recruit(level: 1, tag: hero.Tag));
                Kingdom.SetModifiers(nowMs, slot, bonus);
            }
            Kingdom.Spend(Kingdom.Summary().Gold);
            _session.Save();
        }

        internal void SendToTheBench(int slot)
        {
            long nowMs = _session.NowMs;
            Kingdom.Collect(nowMs, slot);
            _extras.Bench.Add(Kingdom.Bench(nowMs, slot));
            _session.Save();
        }

        internal void CallUp(int seat, int slot)
        {
            Kingdom.Unbench(_session.NowMs, slot, _extras.Bench[seat]);
            _extras.Bench.RemoveAt(seat);
            _session.Save();
        }

        internal void ImportHero(int slot, ulong heroId, int level, DungeonId reached)
        {
            int record = _session.Content.Dungeon(reached).FirstRecord;
            Kingdom.Recruit(_session.NowMs, slot, new Recruit(level, record, tag: heroId));
            Kingdom.Grant(900, new[] { new ItemStack("bread", 4) });
        }
    }
}
