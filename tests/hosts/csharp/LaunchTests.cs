using System;
using System.Linq;

namespace Sortie.Tests
{
    internal static class LaunchTests
    {
        private static byte[] Key => new byte[Constants.PlanKeySize];

        public static void AContributorAndAValidatorTakePartInALaunch()
        {
            Kingdom kingdom = Hub();
            byte[] before = kingdom.Save();
            Order order = Raid(socket: "grip");
            order.SetPenalties(new CatalogueId[] { "fog" });
            Assert.Equal("uninsurable fog, wrong_socket keen_edge", Listed(InsuredLaunch.Launch(kingdom, 0, order, new Insurance(), Key)));
            Assert.Same(before, kingdom.Save());

            order = Raid();
            order.Weapon = "staff";
            Gear hubGear = kingdom.Content.LoadoutGear(order.Loadout, 0);
            kingdom.Equip(0, 0, hubGear);
            Assert.Equal("", Listed(InsuredLaunch.Launch(kingdom, 0, order, new Insurance(), Key)));
            kingdom.Load(kingdom.Save());
            Assert.Equal(500 - (100 + 50 + 25), kingdom.Summary().Gold);
            Assert.True(kingdom.Snapshot(0).InOperation && kingdom.Snapshot(0).Gear.AtkMilli == 8000 && kingdom.Bag().Length == 0);
            kingdom.ReturnToHub(Device.HourMs, 0);
            Assert.Equal($"{hubGear.AtkMilli} 0", $"{kingdom.Snapshot(0).Gear.AtkMilli} {kingdom.OperationTicket(0)}");
        }

        public static void APlanIsReadBackAndWorksOnceAsItWasSealed()
        {
            (Kingdom kingdom, Order order, Insurance insurance) = (Hub(), Raid(), new Insurance());
            var preflight = new Preflight();
            preflight.AddContributor("insurance", insurance);
            byte[] plan = preflight.Run(kingdom, 0, order).Seal(Key);
            Briefing opened = Briefing.OpenPlan(Key, plan);
            Assert.Equal(opened.Summary().LootValue, opened.Loot().Sum(share => share.Value));
            Assert.Equal("boar_stew character,insurance,loadout,utility", $"{opened.Consumables()[0].Item} {string.Join(",", opened.Contributions().Select(each => each.Id))}");

            long Launch(LaunchReceipt? receipt = null) => kingdom.Launch(0, Key, plan, order.Loadout, preflight.Revisions(), receipt);
            LaunchReceipt cheaper = opened.Receipt();
            cheaper.Credits--;
            Assert.Refused(Error.ReceiptDiffers, () => Launch(cheaper));
            insurance.Revision = "rates_v2";
            Assert.Refused(Error.RevisionChanged, () => Launch());
            insurance.Revision = "rates_v1";
            Assert.Refused(Error.PlanAltered, () => Briefing.OpenPlan(Enumerable.Repeat((byte)1, 16).ToArray(), plan));
            Assert.Refused(Error.BadPlanKey, () => opened.Seal(new byte[15]));
            Assert.Equal(opened.Summary().Ticket, Launch(opened.Receipt()));
            Assert.Equal(opened.Summary().Ticket, kingdom.OperationTicket(0));
            Assert.Refused(Error.PlanUsed, () => Launch());
        }

        public static void ContextsNestAndRegistrationOrderDoesNotShow()
        {
            var weather = new Scripted("weather", setting =>
            {
                setting.BeginMap("wind");
                setting.Put("speed", 2.5);
                setting.BeginList("gusts");
                for (int gust = 0; gust < 9; gust++) setting.Put("", gust == 8);
                setting.End();
                setting.End();
                setting.PutId("sky", "clear");
                setting.Put("note", "맑음");
            });
            Preflight forward = new Preflight(), backward = new Preflight();
            forward.AddContributor("weather", weather);
            forward.AddContributor("insurance", new Insurance());
            backward.AddContributor("insurance", new Insurance());
            backward.AddContributor("weather", weather);
            Briefing briefing = forward.Run(Hub(), 0, Raid());
            Assert.Same(briefing.Seal(Key), backward.Run(Hub(), 0, Raid()).Seal(Key));
            Value[] context = briefing.Context("weather");
            Assert.Equal("2.5 2 1 Id 0 맑음", FormattableString.Invariant(
                $"{context[1].Real} {context[11].Depth} {context[11].Integer} {context[12].Kind} {context[12].Depth} {context[13].Text}"));
        }

        public static void AContributorsErrorAndAFullListAreReasons()
        {
            var preflight = new Preflight();
            preflight.AddContributor("weather", new Scripted("weather", setting => setting.Refuse("storm", "sky", new string('폭', 200))));
            Order order = Raid();
            order.SetConsumables(Enumerable.Repeat(new ItemStack("boar_stew", 1), Constants.LaunchMaxConsumables + 1).ToArray());
            Briefing briefing = preflight.Run(Hub(), 0, order);
            Assert.Contains("over_capacity", Listed(briefing.Reasons()));
            Assert.Equal(new string('폭', 85), briefing.Reasons().First(reason => reason.Code == "storm").Text);
            Assert.Refused(Error.LaunchRefused, () => briefing.Seal(Key));
        }

        public static void ABriefingWhoseValidatorThrewCannotBeSealed()
        {
            var preflight = new Preflight();
            Briefing briefing = preflight.Run(Hub(), 0, Raid());
            // Without its contributor, this validator reads past an empty context.
            preflight.AddValidator(new Insurance());
            Assert.Throws<IndexOutOfRangeException>(() => preflight.Run(Hub(), 0, Raid(), briefing));
            Assert.Refused(Error.BadStorage, () => briefing.Seal(Key));
        }

        public static void ABriefingScreenAllocatesNothing()
        {
            (Kingdom kingdom, Order order, Preflight preflight) = (Hub(), Raid(), new Preflight());
            preflight.AddContributor("insurance", new Insurance());
            Briefing briefing = preflight.Run(kingdom, 0, order);
            Assert.Equal(0, GarbageTests.BytesOver10000(() => Assert.True(preflight.Run(kingdom, 0, order, briefing).Summary().Credits == 175)));
        }

        public static void TheCatalogueIsListedAndLookedUp()
        {
            Content content = Content.Builtin();
            Assert.Equal<CatalogueId>("raid", content.Catalogue(CatalogueKind.Scale)[1].Id);
            Assert.Equal<CatalogueId>("grip", content.CatalogueEntry(CatalogueKind.Weapon, "sword").Sockets[1]);
            Assert.Refused(Error.NotInCatalogue, () => content.CatalogueEntry(CatalogueKind.Scale, "sword"));
        }

        private static Kingdom Hub()
        {
            var kingdom = new Kingdom(Content.Builtin(), seed: 7);
            kingdom.Recruit(0, 0, new Recruit(level: 5));
            kingdom.Grant(500, new[] { new ItemStack("boar_stew", 1) });
            return kingdom;
        }

        private static Order Raid(string socket = "edge")
        {
            var sword = new Weapon("sword", upgrade: 2, new[] { new Fitting(socket, "keen_edge") }, new CatalogueId[] { "focus" });
            var bag = new BagGrid("satchel", new[] { new Placement("bone_broth", 0, 1, rotated: true) });
            var order = new Order(slot: 0, "raid", "meadow", "hard", new Loadout(new[] { sword }, "leather", bag));
            order.SetConsumables(new[] { new ItemStack("boar_stew", 1) });
            return order;
        }

        private static string Listed(Reason[] reasons) =>
            string.Join(", ", Array.ConvertAll(reasons, reason => $"{reason.Code} {reason.Subject}").OrderBy(line => line, StringComparer.Ordinal));

        private sealed class Scripted : IContributor
        {
            private readonly string _id;
            private readonly Action<Setting> _write;

            internal Scripted(string id, Action<Setting> write) => (_id, _write) = (id, write);

            public string Revision => "1";

            public Terms Contribute(Setting setting)
            {
                _write(setting);
                return new Terms(_id, _id);
            }
        }
    }
}
