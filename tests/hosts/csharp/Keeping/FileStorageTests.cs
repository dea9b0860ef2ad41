using System;
using System.IO;
using System.Linq;
using System.Threading;

namespace Sortie.Tests
{
    internal static class FileStorageTests
    {
        public static void FilesAreReplacedWholeAndLeaveNoDraft()
        {
            using var folder = new TemporaryFolder();
            string saves = Path.Combine(folder.Path, "saves");
            var storage = new FileStorage(saves);
            Assert.True(storage.Read("a") == null);
            storage.Write("a", new byte[] { 1, 2, 3 });
            storage.Write("a", new byte[] { 4 });
            Assert.Same(new byte[] { 4 }, storage.Read("a")!);

            Directory.CreateDirectory(Path.Combine(saves, "b"));
            Assert.Throws<IOException>(() => storage.Write("b", new byte[] { 5 }));
            Assert.Throws<UnauthorizedAccessException>(() => storage.Read("b"));
            Assert.Equal(1, Directory.GetFiles(saves).Length);
        }

        public static void ASaveNameMayHaveFoldersButMayNotBeOne()
        {
            using var folder = new TemporaryFolder();
            Session Named(string name) => new Session(Content.Builtin(), new FileStorage(folder.Path), name);
            Session session = Named("slots/1/game.save");
            session.Start();
            session.Kingdom.Grant(5);
            session.Save();
            Assert.Equal<long>(5L, SaveInfo.Read(File.ReadAllBytes($"{folder.Path}/slots/1/game.save")).Gold);
            Session refused = Named("others/");
            Assert.Contains("names a folder", Assert.Throws<SaveException>(refused.Start).Message);
            Assert.True(!refused.IsLoaded);
        }

        public static void TwoInstancesNeverWriteIntoOneDraft()
        {
            using var folder = new TemporaryFolder();
            new FileStorage(folder.Path).Write("a", new byte[1]);
            Exception? failure = null;
            Thread[] writers = new[] { 1, 2 }.Select(value => new Thread(() =>
            {
                var storage = new FileStorage(folder.Path);
                try
                {
                    for (int count = 0; count < 20; count++) storage.Write("a", Enumerable.Repeat((byte)value, 100_000).ToArray());
                }
                catch (IOException thrown) { failure = thrown; }
            })).ToArray();
            foreach (Thread writer in writers) writer.Start();
            foreach (Thread writer in writers) writer.Join();
            Assert.True(failure == null, $"{failure}");
            Assert.Equal(1, File.ReadAllBytes($"{folder.Path}/a").Distinct().Count());
        }

        public static void OnlyOldDraftsAreSweptAway()
        {
            using var folder = new TemporaryFolder();
            foreach (string name in new[] { "old.sortie-tmp", "young.sortie-tmp", "old.tmp" })
            {
                File.WriteAllText($"{folder.Path}/{name}", "");
                if (name[0] == 'o') File.SetLastWriteTimeUtc($"{folder.Path}/{name}", DateTime.UtcNow.AddHours(-2));
            }
            new FileStorage(folder.Path).Write("a", new byte[1]);
            Assert.Equal("a old.tmp young.sortie-tmp", string.Join(" ", Directory.GetFiles(folder.Path).Select(Path.GetFileName).OrderBy(name => name)));
        }
    }
}
