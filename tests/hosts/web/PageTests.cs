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
            browser_show(false);
            Assert.Equal<long>(7, SavedGold());
            Assert.True(SortiePageRead("sortie/Studio/Game/kingdom.save", new byte[1], 0) > 0);
            Assert.Equal<long>(7, SaveInfo.Read(Visit().Session.Export()).Gold);
            Assert.Equal("", string.Concat(StandIn.Log.FindAll(line => !line.Contains("has no pack"))));
        }

        public static void AHiddenPageNeitherPollsNorSavesUntilItIsShown()
        {
            SortieGame sortie = FirstVisit();
            int polls = 0;
            sortie.Session.Polled += _ => polls++;
            (sortie.Session.PollIntervalMs, sortie.Session.AutosaveIntervalMs) = (1, 1);
            browser_show(false);
            sortie.Session.Kingdom.Grant(7);
            System.Threading.Thread.Sleep(5);
            sortie.gameObject.SendMessage("Update");
            sortie.gameObject.SendMessage("OnApplicationFocus", false);
            sortie.gameObject.SendMessage("OnApplicationPause", true);
            Assert.Equal((0, 0L), (polls, SavedGold()));
            browser_show(true);
            sortie.gameObject.SendMessage("Update");
            Assert.True(polls > 0 && SavedGold() == 7);
        }

        public static void APurchaseWaitsForTheMirrorAndComesBackFromIt()
        {
            Session session = FirstVisit().Session;
            string heard = "";
            session.Kingdom.Grant(7);
            foreach (bool commits in new[] { false, true })
            {
                session.SaveDurably(isDurable => heard += isDurable);
                heard += " then ";
                browser_commit(commits);
            }
            Assert.Equal(" then False then True", heard);
            browser_forget("sortie/Studio/Game/kingdom.save");
            Assert.Equal<long>(7, Visit().Session.Kingdom.Summary().Gold);
        }

        public static void TheGameHearsWhetherItsSavesWillBeKept()
        {
            string heard = "";
            FirstVisit().OnPersistenceAnswered.AddListener(isGranted => heard += isGranted);
            browser_promise(true);
            Assert.Equal("True", heard);
        }

        public static void ADisabledComponentStopsWatching()
        {
            SortieGame sortie = FirstVisit();
            sortie.gameObject.SendMessage("OnDisable");
            sortie.Session.Kingdom.Grant(7);
            browser_show(false);
            Assert.Equal(0L, SavedGold());
        }

        public static void AFullStorageIsNamedAndLosesNothing()
        {
            FirstVisit().Session.Kingdom.Grant(7);
            browser_refuse(Full);
            browser_show(false);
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
            browser_show(false);
            Assert.Contains("from the game", string.Concat(StandIn.Log));
        }

        private static long SavedGold() => SaveInfo.Read(new PageStorage(Device.Save).Read(Device.Save)!).Gold;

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
            host.SendMessage("Start");
            host.SendMessage("Update");
            return sortie;
        }

        [DllImport("__Internal")] private static extern int SortiePageRead(string key, byte[] bytes, int room);
        [DllImport("__Internal")] private static extern void browser_clear();
        [DllImport("__Internal")] private static extern void browser_refuse(int status);
        [DllImport("__Internal")] private static extern void browser_forget(string key);
        [DllImport("__Internal")] private static extern void browser_show(bool yes);
        [DllImport("__Internal")] private static extern void browser_commit(bool yes);
        [DllImport("__Internal")] private static extern void browser_promise(bool yes);
    }
}
