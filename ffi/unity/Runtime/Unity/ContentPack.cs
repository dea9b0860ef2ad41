#nullable enable
using System;
using UnityEngine;

namespace Sortie
{
    /// <summary>A pack from <c>sortie bake</c>, as an asset. Drop a .pack file into the project to get one.</summary>
    [PreferBinarySerialization]
    public sealed class ContentPack : ScriptableObject
    {
        [SerializeField, HideInInspector] private byte[] _bytes = Array.Empty<byte>();

        /// <summary>An asset that holds these bytes, such as a downloaded balance update.</summary>
        public static ContentPack Create(byte[] bytes)
        {
            ContentPack pack = CreateInstance<ContentPack>();
            pack._bytes = bytes;
            return pack;
        }

        /// <summary>Validates the pack.</summary>
        public Content Open() => Content.Open(_bytes);
    }
}
