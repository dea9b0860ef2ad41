using System;
using System.IO;
using Sortie.Samples;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEditor.Build;
using UnityEngine;
using static Sortie.Tests.Device;

namespace Sortie.Tests
{
    /// <summary>The thin layer, sent Unity's messages by the stand-in.</summary>
    internal static class StandInTests
    {
        private const string QuickSave = "quick-start.save", NoPack = "warning: This SortieGame has no pack, so it plays the built-in content.";

        public static void TheQuickStartSkipsOnceAndLeavesNothingInTheWayOfAFirstPack()
        {
            using TemporaryFolder folder = FreshProject();
            Play<QuickStart>(new Device()).SendMessage("OnDisable");
            Play<QuickStart>(new Device()).SendMessage("OnDisable");
            long gold = SavedGold(folder, QuickSave);
            Assert.True(gold > 0);
            Assert.Equal($"{NoPack}|Collected {gold} gold|{NoPack}|Collected 0 gold", string.Join("|", StandIn.Log));

            StandIn.Log.Clear();
            SortieGame own = new GameObject().AddComponent<SortieGame>();
            own.Pack = ContentPack.Create(File.ReadAllBytes($"{KeepingHost.Folder}/older.pack"));
            own.gameObject.SendMessage("Start");
            Assert.True(own.Session.IsRunning && StandIn.Log.Count == 0);
        }

        public static void APurchaseIsSavedWithItsGoodsWhicheverObjectIsDisabledFirst()
        {
            foreach (string order in new[] { "shop game", "game shop", "quit shop game", "quit game shop", "shop autosave" })
            {
                using TemporaryFolder folder = FreshProject();
                (GameObject game, Session session) = StartedGame();
                byte swords = 0;
                Action keepSwords = () => session.HostData = new[] { swords };
                session.Saving += keepSwords;
                session.Kingdom.Grant(100);
                session.Save();
                session.Kingdom.Spend(100);
                swords++;
                foreach (string step in order.Split(' '))
                {
                    if (step == "shop") session.Saving -= keepSwords;
                    else if (step == "autosave") session.Save();
                    else game.SendMessage(step == "quit" ? "OnApplicationQuit" : "OnDisable");
                }
                byte[] save = File.ReadAllBytes(Path.Combine(folder.Path, Save));
                Assert.Equal($"{order}: 0 gold, 1 sword", $"{order}: {SaveInfo.Read(save).Gold} gold, {Saves.HostData(save)[0]} sword");
            }
        }

        public static void AShopThatFailsAsItLeavesSavesNeitherThePaymentNorTheGoods()
        {
            using TemporaryFolder folder = FreshProject();
            (GameObject game, Session session) = StartedGame();
            session.Kingdom.Grant(100);
            session.Save();
            Action broken = () => throw new InvalidOperationException("The shop is gone.");
            session.Saving += broken;
            session.Kingdom.Spend(100);
            session.Saving -= broken;
            game.SendMessage("OnDisable");
            Assert.Equal(100L, SavedGold(folder));
            Assert.Contains("The shop is gone.", string.Concat(StandIn.Log));
        }

        public static void ItSavesOnPauseLostFocusAndCloseButNotBeforeItHasLoaded()
        {
            foreach ((string message, object? value) in new (string, object?)[] { ("OnApplicationPause", true), ("OnApplicationFocus", false), ("OnApplicationQuit", null), ("OnDisable", null) })
            {
                using TemporaryFolder folder = FreshProject();
                var host = new GameObject();
                SortieGame sortie = host.AddComponent<SortieGame>();
                sortie.Autostart = false;
                host.SendMessage("Start");
                host.SendMessage(message, value);
                Assert.Equal(0, Directory.GetFiles(folder.Path).Length);
                sortie.Session.Start();
                sortie.Session.Kingdom.Grant(1);
                host.SendMessage("OnApplicationPause", false);
                Assert.Equal(0L, SavedGold(folder));
                host.SendMessage(message, value);
                Assert.True(SavedGold(folder) == 1, message);
            }
        }

        public static void ADamagedSaveIsLoggedAndLeftAlone()
        {
            using TemporaryFolder folder = FreshProject();
            File.WriteAllText(Path.Combine(folder.Path, QuickSave), "not a save at all");
            Play<QuickStart>(new Device()).SendMessage("OnDisable");
            Assert.Contains("error: quick-start.save cannot be loaded", StandIn.Log[1]);
            Assert.Equal("not a save at all", File.ReadAllText(Path.Combine(folder.Path, QuickSave)));
        }

        public static void TheSampleShowsAWelcomeBackAndCollects()
        {
            using TemporaryFolder folder = FreshProject();
            var (device, host) = (new Device(), new GameObject());
            host.AddComponent<SortieGame>();
            host.AddComponent<BattleSample>().GetComponent<SortieGame>().Session.Clock = device;
            host.SendMessage("Start");
            foreach (string button in new[] { "Skip an hour", "Move to bag", "Welcome back" })
            {
                device.NowMs += 250;
                StandIn.PressedButton = button;
                host.SendMessage("Update");
                host.SendMessage("OnGUI");
            }
            Assert.Contains("In 60 minutes", string.Join("\n", StandIn.Labels));
            Assert.Contains("Collected", string.Join("\n", StandIn.Labels));
        }

        public static void TheExampleProjectPlaysTheStarter()
        {
            using TemporaryFolder folder = FreshProject();
            StandIn.Resources["starter"] = ContentPack.Create(File.ReadAllBytes("examples/unity/Assets/Starter/Resources/starter.pack"));
            var device = new Device();
            GameObject host = Play<StarterGame>(device);
            string Press(string button)
            {
                device.NowMs += 1000;
                StandIn.PressedButton = button;
                StandIn.Labels.Clear();
                host.SendMessage("Update");
                host.SendMessage("OnGUI");
                return string.Join("\n", StandIn.Labels);
            }
            Assert.Contains("Level 1 (", Press(""));
            for (int second = 0; second < 3600; second++) Press("");
            Assert.Contains("conquered Thistledown Pasture", Press("Skip an hour"));
            string back = Press("Collect");
            Assert.Contains("In 60 minutes", back);
            Assert.Contains("in Owlhollow Wood", back);
            Assert.True(!back.Contains("Level 1 (") && back.EndsWith("drops.", StringComparison.Ordinal), back);
            Press("Welcome back");
            string goods = Press("").Split('\n')[^1];
            Assert.True(goods.StartsWith("Bag: ", StringComparison.Ordinal) && goods.Contains(" gold, "), goods);
            Assert.Equal(0, StandIn.Log.Count);
        }

        public static void TheImporterMakesAnAssetAndReportsABadPack()
        {
            using TemporaryFolder folder = FreshProject();
            Type? type = Type.GetType("Sortie.PackImporter") ?? Type.GetType("Sortie.PackImporter, Sortie.Editor");
            var importer = (ScriptedImporter)Activator.CreateInstance(type!)!;
            var context = new AssetImportContext { assetPath = Environment.GetEnvironmentVariable("PACK_WITHOUT_BROTH") };
            importer.OnImportAsset(context);
            SortieGame sortie = new GameObject().AddComponent<SortieGame>();
            sortie.Pack = (ContentPack)context.mainObject;
            Assert.Refused(Error.UnknownItem, () => sortie.Session.Content.Item("bone_broth"));
            Assert.Throws<InvalidOperationException>(() => sortie.Pack = null);

            importer.OnImportAsset(new AssetImportContext { assetPath = "LICENSE-MIT" });
            Assert.Contains("error: LICENSE-MIT: not_a_pack", string.Concat(StandIn.Log));
        }

        public static void AnIosBuildGetsOnlyItsOwnLibrary()
        {
            Type? type = Type.GetType("Sortie.IosLibraryPicker") ?? Type.GetType("Sortie.IosLibraryPicker, Sortie.Editor");
            string[] plugins = { "device/libsortie_ffi.a", "simulator/libsortie_ffi.a", "simulator/another.a" };
            PluginImporter.InProject = Array.ConvertAll(plugins, path => new PluginImporter { assetPath = $"Packages/com.sortie.core/Plugins/iOS/{path}" });
            ((IPreprocessBuildWithReport)Activator.CreateInstance(type!)!).OnPreprocessBuild(null);
            string Included(iOSSdkVersion sdk)
            {
                PlayerSettings.iOS.sdkVersion = sdk;
                return string.Concat(Array.ConvertAll(PluginImporter.InProject, plugin => plugin.ShouldIncludeInBuild() ? "+" : "-"));
            }
            Assert.Equal("+-+", Included(iOSSdkVersion.DeviceSDK));
            Assert.Equal("-++", Included(iOSSdkVersion.SimulatorSDK));
        }

        private static long SavedGold(TemporaryFolder folder, string name = Save) => SaveInfo.Read(File.ReadAllBytes(Path.Combine(folder.Path, name))).Gold;

        private static (GameObject, Session) StartedGame()
        {
            SortieGame sortie = new GameObject().AddComponent<SortieGame>();
            sortie.gameObject.SendMessage("Start");
            return (sortie.gameObject, sortie.Session);
        }

        private static TemporaryFolder FreshProject()
        {
            var folder = new TemporaryFolder();
            StandIn.Folder = folder.Path;
            StandIn.Log.Clear();
            return folder;
        }

        private static GameObject Play<T>(Device device) where T : Component
        {
            var host = new GameObject();
            host.AddComponent<T>().GetComponent<SortieGame>().Session.Clock = device;
            host.SendMessage("Start");
            return host;
        }
    }
}
