#nullable enable
using System;

namespace Sortie
{
    public sealed unsafe partial class Kingdom
    {
        /// <summary>A buffer of this many bytes holds any save.</summary>
        public static int SaveMaxSize
        {
            get
            {
                SortieLibrary.Require();
                return (int)Native.sortie_save_max_size();
            }
        }

        /// <summary>Writes a save and returns its size. It settles nobody.</summary>
        public int Save(Span<byte> into)
        {
            uint size = 0;
            fixed (void* kingdom = Storage, content = Content.Storage)
            fixed (byte* save = into)
                return Guard.Listed(Native.sortie_save(kingdom, content, save, (uint)into.Length, &size), size);
        }

        /// <summary>A save, as a new array.</summary>
        public byte[] Save() => Buffers.Collected<byte>(SaveMaxSize, Save);

        /// <summary>Replaces the game with a saved one, all or nothing. It settles nobody.</summary>
        /// <returns>How many changes the content made to it; <see cref="Content.SaveAdjustments"/> lists them.</returns>
        public int Load(ReadOnlySpan<byte> save) => Load(Content, save);

        /// <summary>Loads a save under other content, to which the kingdom then belongs: a balance update.</summary>
        /// <returns>How many changes the content made to it.</returns>
        public int Load(Content content, ReadOnlySpan<byte> save)
        {
            uint adjustments;
            fixed (void* kingdom = Storage, opened = content.Storage)
            fixed (byte* bytes = save)
                Guard.Ok(Native.sortie_load(kingdom, opened, bytes, (uint)save.Length, &adjustments));
            Content = content;
            return (int)adjustments;
        }
    }

    public sealed unsafe partial class Content
    {
        /// <summary>Each change that loading a save under this content makes. It loads nothing.</summary>
        public Adjustment[] SaveAdjustments(ReadOnlySpan<byte> save)
        {
            uint count = 0, size = (uint)save.Length;
            fixed (void* content = Storage)
            fixed (byte* bytes = save)
            {
                Adjustment[] all = Buffers.Sized<Adjustment>(Native.sortie_save_adjustments(content, bytes, size, null, 0, &count), count);
                fixed (Adjustment* into = all) Guard.Ok(Native.sortie_save_adjustments(content, bytes, size, into, count, &count));
                return all;
            }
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
