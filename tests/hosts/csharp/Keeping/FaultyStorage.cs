using System;
using System.Collections.Generic;
using System.IO;

namespace Sortie.Tests
{
    /// <summary>Files in memory, which fail as the "fault" step of the cases says.</summary>
    internal sealed class FaultyStorage : IStorage
    {
        private string _fault = "none", _subject = "";
        private int _callsLeft;

        internal Dictionary<string, byte[]> Files { get; } = new Dictionary<string, byte[]>();

        /// <summary>The planted fault: a kept copy is reported as written, and is not.</summary>
        internal bool LosesCopies { get; set; }

        /// <summary>Whether the crash has come.</summary>
        internal bool IsDead { get; private set; }

        internal void Fail(string fault, string subject)
        {
            (_fault, _subject, IsDead) = (fault, subject, false);
            int.TryParse(subject, out _callsLeft);
        }

        public byte[]? Read(string name)
        {
            Count();
            if (IsDead || (_fault == "unreadable" && name == KeepingHost.PathOf(_subject))) throw new IOException("The disk failed.");
            return Files.TryGetValue(name, out byte[]? bytes) ? bytes : null;
        }

        public void Write(string name, ReadOnlySpan<byte> bytes)
        {
            Count();
            if (_fault == "torn" && _callsLeft == 0) Files[name] = bytes.Slice(0, bytes.Length / 2).ToArray();
            if (IsDead || (_fault == "full" && _callsLeft <= 0)) throw new IOException("The disk is full.");
            if (!(LosesCopies && name.Contains("kept"))) Files[name] = bytes.ToArray();
        }

        private void Count() => IsDead = --_callsLeft <= 0 && (_fault == "crash" || _fault == "torn");
    }

    /// <summary>The same files, with a mirror that is durable once it holds the save.</summary>
    internal sealed class MirroredStorage : IMirroredStorage
    {
        private readonly FaultyStorage _disk;

        internal MirroredStorage(FaultyStorage disk) => _disk = disk;

        public byte[]? Read(string name) => _disk.Read(name);

        public void Write(string name, ReadOnlySpan<byte> bytes) => _disk.Write(name, bytes);

        public void WhenDurable(Action<bool> done) =>
            done(_disk.Files.TryGetValue(KeepingHost.PathOf("mirror"), out byte[]? mirror) && mirror.AsSpan().SequenceEqual(_disk.Files[Device.Save]));
    }
}
