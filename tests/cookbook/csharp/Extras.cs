using System.Collections.Generic;
using System.IO;

namespace Sortie.Tests
{
    /// <summary>The game's own data in the kingdom's save.</summary>
    internal sealed class Extras
    {
        internal long Gems { get; set; }
        internal List<string> Orders { get; } = new List<string>();
        internal List<byte[]> Bench { get; } = new List<byte[]>();

        internal void KeepIn(Session session)
        {
            session.Saving += () => session.HostData = Write();
            session.HostDataLoaded += Read;
        }

        private byte[] Write()
        {
            using var bytes = new MemoryStream();
            using var writer = new BinaryWriter(bytes);
            writer.Write(Gems);
            writer.Write(Orders.Count);
            foreach (string order in Orders) writer.Write(order);
            writer.Write(Bench.Count);
            foreach (byte[] hero in Bench)
            {
                writer.Write(hero.Length);
                writer.Write(hero);
            }
            return bytes.ToArray();
        }

        private void Read(byte[] bytes)
        {
            Gems = 0;
            Orders.Clear();
            Bench.Clear();
            if (bytes.Length == 0) return; // A new game.
            using var reader = new BinaryReader(new MemoryStream(bytes));
            Gems = reader.ReadInt64();
            for (int left = reader.ReadInt32(); left > 0; left--) Orders.Add(reader.ReadString());
            for (int left = reader.ReadInt32(); left > 0; left--) Bench.Add(reader.ReadBytes(reader.ReadInt32()));
        }
    }
}
