#nullable enable
using System;
using System.IO;

namespace Sortie
{
    /// <summary>Where a session keeps its save, its backup and its kept copies.</summary>
    public interface IStorage
    {
        /// <summary>What was written under this name, or null if nothing was. If it cannot tell, it must throw.</summary>
        byte[]? Read(string name);

        /// <summary>Replaces what is under this name, or throws.</summary>
        void Write(string name, ReadOnlySpan<byte> bytes);
    }

    /// <summary>
    /// A storage that may forget its last writes in a crash, as a browser's does. After each save it is also given a
    /// name that ends in ".mirror", for a place that does not. A load goes on with whichever of the two is ahead.
    /// </summary>
    public interface IMirroredStorage : IStorage
    {
        /// <summary>Calls back once, with whether the last write of the mirror has reached that place.</summary>
        void WhenDurable(Action<bool> done);
    }

    /// <summary>Files in one folder, and in any folders that their names have. A crash in a write leaves the old file whole.</summary>
    public sealed class FileStorage : IStorage
    {
        private readonly string _folder;
        private bool _hasSwept;

        /// <summary>The folder is made by the first write.</summary>
        public FileStorage(string folder) => _folder = Path.GetFullPath(folder);

        /// <inheritdoc/>
        public byte[]? Read(string name)
        {
            // File.Exists is false for a file that cannot be reached, which would pass for a new game.
            try
            {
                return File.ReadAllBytes(PathOf(name));
            }
            catch (IOException absent) when (absent is FileNotFoundException || absent is DirectoryNotFoundException)
            {
                return null;
            }
        }

        /// <inheritdoc/>
        public void Write(string name, ReadOnlySpan<byte> bytes)
        {
            string path = PathOf(name), draft = $"{path}.{Guid.NewGuid():N}.sortie-tmp";
            DirectoryInfo folder = Directory.CreateDirectory(Path.GetDirectoryName(path)!);
            if (!_hasSwept) Sweep(folder);
            _hasSwept = true;
            try
            {
                using (var file = new FileStream(draft, FileMode.CreateNew, FileAccess.Write))
                {
                    file.Write(bytes);
                    file.Flush(flushToDisk: true);
                }
                if (File.Exists(path)) File.Replace(draft, path, destinationBackupFileName: null);
                else File.Move(draft, path);
            }
            finally
            {
                Discard(draft);
            }
        }

        // Drafts that a crash left behind. A young one may be another instance's.
        private static void Sweep(DirectoryInfo folder)
        {
            foreach (FileInfo draft in folder.GetFiles("*.sortie-tmp"))
            {
                if (DateTime.UtcNow - draft.LastWriteTimeUtc > TimeSpan.FromHours(1)) Discard(draft.FullName);
            }
        }

        private static void Discard(string draft)
        {
            try
            {
                File.Delete(draft);
            }
            catch (Exception failure) when (failure is IOException || failure is UnauthorizedAccessException)
            {
                // A later sweep takes it, and the save must not fail for it.
            }
        }

        private string PathOf(string name) =>
            Path.GetFileName(name).Length > 0 ? Path.Combine(_folder, name) : throw new IOException($"\"{name}\" names a folder, not a file.");
    }
}
