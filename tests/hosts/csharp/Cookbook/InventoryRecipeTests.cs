using System;
using System.IO;
using System.Linq;
using static Sortie.Tests.Device;

namespace Sortie.Tests
{
    /// <summary>What the recipes of Inventory in tests/cookbook/csharp must achieve.</summary>
    internal static class InventoryRecipeTests
    {
        public static void ANightIsPaidTwiceOverAndNoFoodIsLost() => CrashEverywhere(_ => { }, (inventory, nowMs) =>
        {
            inventory.DoubleIt();
            inventory.Feed(nowMs, 1);
            inventory.Feed(nowMs, 1); // Refused: he is whole now.
            inventory.Collect(nowMs);
        }, (profile, all) =>
        {
            Assert.True(all.GoldLooted > 0 && profile.Gold == 2 * all.GoldLooted && profile.Items == 2 * all.DropsLooted);
            Assert.True(all.HostFoods > 0 && profile.Broth + all.HostFoods == 3);
        });

        public static void AnOlderSaveIsNotPaidAgain() => CrashEverywhere(server =>
        {
            byte[] old = server.LoadGame();
            for (int visit = 0; visit < 3; visit++) server.Visit(5 * 60_000, Collect);
            server.SaveGame(old);
        }, Collect, (profile, all) => Assert.True(profile.Gold == all.GoldLooted && profile.Items == all.DropsLooted));

        public static void ANewKingdomHasAnAccountOfItsOwn()
        {
            var server = new Server();
            server.Visit(HourMs, Collect);
            Amount firstLife = server.LoadProfile().Gold;
            server.StartAKingdom(seed: 8);
            server.Visit(HourMs, Collect);
            Assert.True(firstLife > 0 && server.LoadProfile().Gold == firstLife + server.Ledger().GoldLooted);
        }

        private static void Collect(Inventory inventory, long nowMs) => inventory.Collect(nowMs);

        /// <summary>Stops a visit at each write, stops the next at each write, and lets the third end.</summary>
        private static void CrashEverywhere(Action<Server> prepare, Action<Inventory, long> visit, Action<Profile, Ledger> check)
        {
            bool firstEnded = false;
            for (int first = 0; !firstEnded; first++)
            {
                bool secondEnded = false;
                for (int second = 0; !secondEnded; second++)
                {
                    var server = new Server();
                    prepare(server);
                    firstEnded = server.Visit(HourMs, visit, first);
                    secondEnded = server.Visit(60_000, visit, second);
                    server.Visit(60_000, visit);
                    check(server.LoadProfile(), server.Ledger());
                }
            }
        }

        private sealed class Server : IDatabase
        {
            private static readonly Content Content = Content.Builtin();
            private Profile _profile = new Profile { Broth = 3 };
            private byte[] _save = Array.Empty<byte>();
            private long _nowMs = Games.FridayMs;
            private int _writesLeft = -1;

            internal Server() => StartAKingdom(seed: 7);

            public byte[] LoadGame() => _save;

            public Profile LoadProfile() => Copy(_profile);

            public void SaveGame(byte[] save) => _save = _writesLeft-- != 0 ? save : throw new IOException();

            public void SaveProfile(Profile profile) => _profile = _writesLeft-- != 0 ? Copy(profile) : throw new IOException();

            internal void StartAKingdom(ulong seed)
            {
                var kingdom = new Kingdom(Content, seed);
                for (int slot = 0; slot < 2; slot++)
                {
                    kingdom.Recruit(_nowMs, slot, new Recruit(level: 1 + 11 * slot));
                    kingdom.Dispatch(_nowMs, slot, "meadow");
                }
                _save = kingdom.Save();
            }

            /// <summary>Whether the visit ended within so many writes.</summary>
            internal bool Visit(long afterMs, Action<Inventory, long> visit, int writes = -1)
            {
                (_nowMs, _writesLeft) = (_nowMs + afterMs, writes);
                try { visit(new Inventory(Content, this, _nowMs), _nowMs); }
                catch (IOException) { return false; }
                return true;
            }

            internal Ledger Ledger()
            {
                var kingdom = new Kingdom(Content, seed: 0);
                kingdom.Load(_save);
                return kingdom.Ledger();
            }

            private static Profile Copy(Profile profile) => new Profile
            {
                Gold = profile.Gold,
                Items = profile.Items,
                Broth = profile.Broth,
                Accounts = profile.Accounts.ToDictionary(it => it.Key, it => Copy(it.Value)),
            };

            private static Account Copy(Account it) =>
                new Account { Credited = it.Credited, CreditedAtMs = it.CreditedAtMs, Doubled = it.Doubled, FoodsGiven = it.FoodsGiven };
        }
    }
}
