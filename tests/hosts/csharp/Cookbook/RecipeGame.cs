using System;
using System.Collections.Generic;

namespace Sortie.Tests
{
    /// <summary>A game made of the recipes, started from what a device has stored, as after a crash.</summary>
    internal sealed class RecipeGame
    {
        internal RecipeGame(Device device, string pack = "small", Action<Session>? subscribe = null)
        {
            Device = device;
            Session = new Session(KeepingHost.Pack(pack), device) { Clock = device, NewGameSeed = 7 };
            Extras.KeepIn(Session);
            Play.ShowWelcomes(Shown.Add);
            subscribe?.Invoke(Session);
            Play.Launch(Shown.Add);
        }

        internal Device Device { get; }
        internal Session Session { get; }
        internal Extras Extras { get; } = new Extras();
        internal List<string> Shown { get; } = new List<string>();
        internal Kingdom Kingdom => Session.Kingdom;
        internal Snapshot Hero => Kingdom.Snapshot(0);
        internal long Gold => Kingdom.Summary().Gold;
        internal PlayRecipes Play => new PlayRecipes(Session);
        internal HeroRecipes Heroes => new HeroRecipes(Session, Extras);
        internal PurchaseRecipes Purchases => new PurchaseRecipes(Session, Extras);
        internal CloudRecipes Cloud => new CloudRecipes(Session);

        internal RecipeGame Reopened(long afterMs = 0)
        {
            Device.NowMs += afterMs;
            return new RecipeGame(Device);
        }

        internal void Wait(long spanMs)
        {
            Device.NowMs += spanMs;
            Session.Poll();
        }

        internal void GrantBread(int loaves) => Kingdom.Grant(0, new[] { new ItemStack("bread", loaves) });
    }
}
