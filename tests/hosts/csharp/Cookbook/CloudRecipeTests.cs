using static Sortie.Tests.Device;

namespace Sortie.Tests
{
    /// <summary>What the recipes of CloudRecipes in tests/cookbook/csharp must achieve.</summary>
    internal static class CloudRecipeTests
    {
        public static void ACloudSaveLosesNoPurchaseAndThePlayerIsAskedOnce()
        {
            foreach (bool takesTheCloud in new[] { false, true })
            {
                var (phone, stale, asked) = (new RecipeGame(new Device()), new Device(), 0);
                stale.Files[Save] = phone.Device.Files[Save];
                byte[] cloud = phone.Session.Export();
                void Meet(RecipeGame game) => game.Cloud.MeetTheCloudSave(cloud, save => cloud = save, () => asked++);
                phone.Purchases.DeliverAChest("first", _ => { });
                Meet(phone);

                // The stale tablet has fought an hour longer.
                stale.NowMs += HourMs;
                var tablet = new RecipeGame(stale);
                Meet(tablet);
                Assert.Equal((5000L, 100L, 0), (tablet.Gold, tablet.Extras.Gems, asked));

                phone.Purchases.DeliverAChest("second", _ => { });
                Meet(phone);
                tablet.Kingdom.Grant(1);
                Meet(tablet);
                tablet.Cloud.ThePlayerChose(cloud, takesTheCloud, save => cloud = save);
                Meet(phone);
                long gold = takesTheCloud ? 10_000 : 5001;
                Assert.Equal((gold, gold, 1), (phone.Gold, tablet.Gold, asked));
            }
        }

        public static void ACloudSaveThatCannotBeReadIsNotOverwritten()
        {
            var (game, calls) = (new RecipeGame(new Device()), 0);
            Assert.Refused(Error.NotASave, () => game.Cloud.MeetTheCloudSave(new byte[20], _ => calls++, () => calls++));
            Assert.Equal(0, calls);
        }
    }
}
