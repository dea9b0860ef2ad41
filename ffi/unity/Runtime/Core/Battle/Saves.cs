#nullable enable
using System;
using System.Text;

namespace Sortie
{
    public sealed unsafe partial class Kingdom
    {
        private byte[] _hostData = Array.Empty<byte>();

        /// <summary>The host data that it was last loaded or saved with, and that <see cref="Save()"/> writes again.</summary>
        public ReadOnlySpan<byte> HostData => _hostData;

        /// <summary>A buffer of this many bytes holds any save under content of up to 64 items, 128 monsters and 32 dungeons. <see cref="Content.SaveMaxSizeFor"/> answers for any game.</summary>
        public static int SaveMaxSize
        {
            get
            {
                SortieLibrary.Require();
                return (int)Native.sortie_save_max_size();
            }
        }

        /// <summary>Replaces the game with a saved one, all or nothing, and takes as much memory as that needs. It settles nobody.</summary>
        /// <returns>How many changes the content made to it; <see cref="Content.SaveAdjustments(ReadOnlySpan{byte})"/> lists them.</returns>
        public int Load(ReadOnlySpan<byte> save) => Load(Content, save);

        /// <summary>Loads a save under other content, to which the kingdom then belongs: a balance update.</summary>
        /// <returns>How many changes the content made to it.</returns>
        public int Load(Content content, ReadOnlySpan<byte> save)
        {
            int size = content.KingdomSizeFor(save);
            long[] storage = size <= Buffers.Size(Storage) ? Storage : NewStorage(content, size, seed: 0);
            uint adjustments;
            fixed (void* kingdom = storage, opened = content.Storage)
            fixed (byte* bytes = save)
                Guard.Ok(Native.sortie_load(kingdom, opened, bytes, (uint)save.Length, &adjustments));
            (Storage, Content, _hostData) = (storage, content, Saves.HostData(save));
            return (int)adjustments;
        }

        /// <summary>Writes a save, with the <see cref="HostData"/> that it carries. It settles nobody.</summary>
        public byte[] Save() => SaveWith(_hostData);

        /// <summary><see cref="Save()"/>, which returns how much of <c>into</c> it filled, or throws and says what room it needs.</summary>
        public int Save(Span<byte> into) => SaveWith(_hostData, into);

        /// <summary>Writes a save that holds up to 1 MiB of the host's own, which the kingdom carries from then on.</summary>
        public byte[] SaveWith(ReadOnlySpan<byte> hostData)
        {
            byte[] save = Buffers.Sized<byte>(SaveWith(hostData, default, out uint size), size);
            SaveWith(hostData, save);
            return save;
        }

        /// <summary><see cref="SaveWith(ReadOnlySpan{byte})"/>, which returns how much of <c>into</c> it filled, or throws and says what room it needs.</summary>
        public int SaveWith(ReadOnlySpan<byte> hostData, Span<byte> into)
        {
            int written = Guard.Listed(SaveWith(hostData, into, out uint size), size);
            if (!hostData.SequenceEqual(_hostData)) _hostData = hostData.ToArray();
            return written;
        }

        private Error SaveWith(ReadOnlySpan<byte> hostData, Span<byte> into, out uint size)
        {
            size = 0;
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (byte* data = hostData, start = into)
            fixed (uint* written = &size)
                return Native.sortie_save_with(kingdom, content, data, (uint)hostData.Length, start, (uint)into.Length, written);
        }
    }

    /// <summary>What can be read from saves without loading them.</summary>
    public static unsafe class Saves
    {
        /// <summary>Checks a save, and gives the bytes that <see cref="Kingdom.SaveWith(ReadOnlySpan{byte})"/> put in it. There may be none.</summary>
        public static byte[] HostData(ReadOnlySpan<byte> save)
        {
            SortieLibrary.Require();
            uint size = 0;
            fixed (byte* bytes = save)
            {
                byte[] data = Buffers.Sized<byte>(Native.sortie_save_host_data(bytes, (uint)save.Length, null, 0, &size), size);
                fixed (byte* start = data) Guard.Ok(Native.sortie_save_host_data(bytes, (uint)save.Length, start, size, &size));
                return data;
            }
        }

        /// <summary>A save as one line of text, for a player to copy.</summary>
        public static string ToText(ReadOnlySpan<byte> save)
        {
            SortieLibrary.Require();
            uint size = 0;
            fixed (byte* bytes = save)
            fixed (byte* text = Buffers.Sized<byte>(Native.sortie_save_to_text(bytes, (uint)save.Length, null, 0, &size), size))
            {
                Guard.Ok(Native.sortie_save_to_text(bytes, (uint)save.Length, text, size, &size));
                return Utf8.Read(text);
            }
        }

        /// <summary>The save in a text that a player has pasted, whatever spaces, line breaks and quotes it has gained.</summary>
        /// <exception cref="SortieException">It is something else, lacks its end, or has been changed.</exception>
        public static byte[] FromText(string text)
        {
            SortieLibrary.Require();
            uint size = 0;
            // Not Utf8.Terminated, which throws at half of a character or a NUL: a player may paste anything.
            fixed (byte* pasted = Encoding.UTF8.GetBytes((text ?? throw new ArgumentNullException(nameof(text))).Replace('\0', ' ') + "\0"))
            {
                byte[] save = Buffers.Sized<byte>(Native.sortie_save_from_text(pasted, null, 0, &size), size);
                fixed (byte* start = save) Guard.Ok(Native.sortie_save_from_text(pasted, start, size, &size));
                return save;
            }
        }

        /// <summary>
        /// Chooses between two saves, such as the device's and the cloud's. One that has all of the other's acts
        /// and more wins. With the same acts, the one that has fought longer does.
        /// </summary>
        public static SaveChoice Compare(ReadOnlySpan<byte> local, ReadOnlySpan<byte> other)
        {
            SortieLibrary.Require();
            uint choice;
            fixed (byte* ours = local, theirs = other)
                Guard.Ok(Native.sortie_save_compare(ours, (uint)local.Length, theirs, (uint)other.Length, &choice));
            return (SaveChoice)choice;
        }
    }

    public unsafe partial struct SaveInfo
    {
        /// <summary>Checks a save as far as can be done without content, and summarises it.</summary>
        public static SaveInfo Read(ReadOnlySpan<byte> save)
        {
            SortieLibrary.Require();
            SaveInfo info;
            fixed (byte* bytes = save) Guard.Ok(Native.sortie_save_info(bytes, (uint)save.Length, &info));
            return info;
        }
    }
}
