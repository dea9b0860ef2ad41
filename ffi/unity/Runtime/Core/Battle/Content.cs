#nullable enable
using System;

namespace Sortie
{
    /// <summary>A validated pack. It never changes, so any number of kingdoms and threads may share it.</summary>
    public sealed unsafe partial class Content
    {
        private readonly ContentInfo _info;

        private Content(long[] storage)
        {
            Storage = storage;
            ContentInfo info;
            fixed (void* content = storage) Guard.Ok(Native.sortie_content_info(content, &info));
            _info = info;
        }

        /// <summary>The pack's identity, sizes and rules.</summary>
        public ref readonly ContentInfo Info => ref _info;

        internal long[] Storage { get; }

        /// <summary>The content that is built into the library.</summary>
        public static Content Builtin()
        {
            SortieLibrary.Require();
            uint size = Native.sortie_content_builtin_size();
            long[] storage = Buffers.Storage(size);
            fixed (void* content = storage) Guard.Ok(Native.sortie_content_builtin(content, size));
            return new Content(storage);
        }

        /// <summary>Validates and copies a pack from <c>sortie bake</c>.</summary>
        public static Content Open(ReadOnlySpan<byte> pack)
        {
            SortieLibrary.Require();
            uint size = Native.sortie_content_size((uint)pack.Length);
            long[] storage = Buffers.Storage(size);
            fixed (void* content = storage)
            fixed (byte* bytes = pack)
                Guard.Ok(Native.sortie_content_open(content, size, bytes, (uint)pack.Length));
            return new Content(storage);
        }

        /// <summary>The dungeon with this id.</summary>
        public Dungeon Dungeon(DungeonId id)
        {
            Dungeon dungeon;
            fixed (void* content = Storage) Guard.Ok(Native.sortie_content_dungeon(content, (byte*)&id, &dungeon), id);
            return dungeon;
        }

        /// <summary>A dungeon in order of play, from 0 to below <see cref="ContentInfo.DungeonCount"/>.</summary>
        public Dungeon DungeonAt(int index)
        {
            Dungeon dungeon;
            fixed (void* content = Storage) Guard.Ok(Native.sortie_content_dungeon_at(content, (uint)index, &dungeon), index);
            return dungeon;
        }

        /// <summary>The monster with this id.</summary>
        public Monster Monster(MonsterId id)
        {
            Monster monster;
            fixed (void* content = Storage) Guard.Ok(Native.sortie_content_monster(content, (byte*)&id, &monster), id);
            return monster;
        }

        /// <summary>A monster in table order, from 0 to below <see cref="ContentInfo.MonsterCount"/>.</summary>
        public Monster MonsterAt(int index)
        {
            Monster monster;
            fixed (void* content = Storage) Guard.Ok(Native.sortie_content_monster_at(content, (uint)index, &monster), index);
            return monster;
        }

        /// <summary>The item with this id.</summary>
        public Item Item(ItemId id)
        {
            Item item;
            fixed (void* content = Storage) Guard.Ok(Native.sortie_content_item(content, (byte*)&id, &item), id);
            return item;
        }

        /// <summary>An item in table order, from 0 to below <see cref="ContentInfo.ItemCount"/>.</summary>
        public Item ItemAt(int index)
        {
            Item item;
            fixed (void* content = Storage) Guard.Ok(Native.sortie_content_item_at(content, (uint)index, &item), index);
            return item;
        }

        /// <summary>A stage, from 0 across all dungeons to below <see cref="ContentInfo.StageCount"/>.</summary>
        public Stage Stage(int number)
        {
            Stage stage;
            fixed (void* content = Storage) Guard.Ok(Native.sortie_content_stage(content, (uint)number, &stage), number);
            return stage;
        }

        /// <summary>An element, from 0 to below <see cref="ContentInfo.ElementCount"/>.</summary>
        public ElementId ElementAt(int index)
        {
            ElementId element;
            fixed (void* content = Storage) Guard.Ok(Native.sortie_content_element_at(content, (uint)index, &element), index);
            return element;
        }

        /// <summary>How hard a weapon of one element hits a monster of another: 100 where the table is silent.</summary>
        public int AffinityPercent(ElementId attacker, ElementId defender)
        {
            uint percent;
            fixed (void* content = Storage)
                Guard.Ok(Native.sortie_content_affinity_percent(content, (byte*)&attacker, (byte*)&defender, &percent));
            return (int)percent;
        }
    }
}
