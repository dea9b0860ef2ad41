#nullable enable
using System;
using System.IO;

namespace Sortie
{
    /// <summary>Where a session keeps its save, its backup and any save that it could not load.</summary>
    public interface IStorage
    {
        /// <summary>What was written under this name, or null if nothing was. If it cannot tell, it must throw.</summary>
        byte[]? Read(string name);

        /// <summary>Replaces what is under this name, or throws.</summary>
        void Write(string name, ReadOnlySpan<byte> bytes);
    }

    /// <summary>Files in one folder. A crash in a write leaves the old file whole.</summary>
    public sealed class FileStorage : IStorage
    {
        private readonly string _folder;

        /// <summary>The folder is made by the first write.</summary>
        public FileStorage(string folder) => _folder = Path.GetFullPath(folder);

        /// <inheritdoc/>
        public byte[]? Read(string name)
        {
            // File.Exists is false for a file that cannot be reached, which would pass for a new game.
            try
            {
                return File.ReadAllBytes(Path.Combine(_folder, name));
            }
            catch (IOException absent) when (absent is FileNotFoundException || absent is DirectoryNotFoundException)
            {
                return null;
            }
        }

        /// <inheritdoc/>
        public void Write(string name, ReadOnlySpan<byte> bytes)
        {
            Directory.CreateDirectory(_folder);
            string path = Path.Combine(_folder, name), temporary = path + ".tmp";
            using (var file = new FileStream(temporary, FileMode.Create, FileAccess.Write))
            {
                file.Write(bytes);
                file.Flush(flushToDisk: true);
            }
            if (File.Exists(path)) File.Replace(temporary, path, destinationBackupFileName: null);
            else File.Move(temporary, path);
        }
    }
}
