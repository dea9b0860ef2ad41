using System;
using System.Runtime.InteropServices;
using UnityEngine;

namespace Sortie.Tests
{
    /// <summary>The component as compiled for WebGL, over page_stand_in.c.</summary>
    internal static class PageTests
    {
        private const int Blocked = -2, Full = -3;

        public static void AHiddenPageSavesWithoutAFrame()
        {
            FirstVisit().Session.Kingdom.Grant(7);
            browser_hide();
            Assert.Equal(7L, SavedGold());
            Assert.True(SortiePageRead("sortie/Studio/Game/kingdom.save", new byte[1], 0) > 0);
            Assert.Equal(7L, SaveInfo.Read(Visit().Session.Export()).Gold);
            Assert.Equal("", string.Concat(StandIn.Log.FindAll(line => !line.Contains("has no pack"))));
        }

        public static void ADisabledComponentStopsWatching()
        {
            SortieGame sortie = FirstVisit();
            sortie.gameObject.SendMessage("OnDisable");
            sortie.Session.Kingdom.Grant(7);
            browser_hide();
            Assert.Equal(0L, SavedGold());
        }

        public static void AFullStorageIsNamedAndLosesNothing()
        {
            FirstVisit().Session.Kingdom.Grant(7);
            browser_refuse(Full);
            browser_hide();
            Assert.Contains("storage for this site is full", string.Concat(StandIn.Log));
            Assert.Equal(0L, SavedGold());
        }

        public static void ABlockedStorageIsNotANewGame()
        {
            FirstVisit();
            browser_refuse(Blocked);
            Assert.True(!Visit().Session.IsLoaded);
            Assert.Contains("blocks storage", string.Concat(StandIn.Log));
        }

        public static void AHandlerThatThrowsIsLoggedAndDoesNotReachTheBrowser()
        {
            FirstVisit().Session.SaveFailed += _ => throw new InvalidOperationException("from the game");
            browser_refuse(Full);
            browser_hide();
            Assert.Contains("from the game", string.Concat(StandIn.Log));
        }

        private static long SavedGold() => SaveInfo.Read(new PageStorage().Read(Device.Save)!).Gold;

        private static SortieGame FirstVisit()
        {
            browser_clear();
            StandIn.Log.Clear();
            return Visit();
        }

        private static SortieGame Visit()
        {
            var host = new GameObject();
            SortieGame sortie = host.AddComponent<SortieGame>();
            host.SendMessage("OnEnable");
            host.SendMessage("Start");
            return sortie;
        }

        [DllImport("__Internal")] private static extern int SortiePageRead(string key, byte[] bytes, int room);
        [DllImport("__Internal")] private static extern void browser_clear();
        [DllImport("__Internal")] private static extern void browser_refuse(int status);
        [DllImport("__Internal")] private static extern void browser_hide();
    }
}
