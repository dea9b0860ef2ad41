#nullable enable
#if UNITY_WEBGL && !UNITY_EDITOR
using System;
using System.IO;
using System.Runtime.InteropServices;
using AOT;
using UnityEngine;

namespace Sortie
{
    /// <summary>Saves in the browser's localStorage, which takes a write at once and shows it to other tabs. The mirror is in IndexedDB.</summary>
    internal sealed class PageStorage : IMirroredStorage
    {
        private const int Absent = -1, Full = -3;

        private readonly string _mirror;

        public PageStorage(string saveName) => _mirror = Page.KeyOf($"{saveName}.mirror");

        public byte[]? Read(string name)
        {
            // Another tab may write between two calls.
            for (byte[] bytes = Array.Empty<byte>(); ;)
            {
                int size = SortiePageRead(Page.KeyOf(name), bytes, bytes.Length);
                if (size == Absent) return null;
                if (size < 0) throw Refusal(size);
                if (size == bytes.Length) return bytes;
                bytes = new byte[size];
            }
        }

        public void Write(string name, ReadOnlySpan<byte> bytes)
        {
            int status = SortiePageWrite(Page.KeyOf(name), bytes.ToArray(), bytes.Length);
            if (status < 0) throw Refusal(status);
        }

        public void WhenDurable(Action<bool> done) => SortiePageWhenDurable(_mirror, Page.TellOnce, Page.Hold(done));

        /// <summary>Asks the browser never to delete the site's data by itself.</summary>
        internal static void Persist(Action<bool> answered) => SortiePagePersist(Page.TellOnce, Page.Hold(answered));

        private static IOException Refusal(int status) =>
            new IOException(status == Full ? "The browser's storage for this site is full." : "The browser blocks storage for this site.");

        [DllImport("__Internal")] private static extern int SortiePageRead(string key, [Out] byte[] bytes, int room);
        [DllImport("__Internal")] private static extern int SortiePageWrite(string key, byte[] bytes, int size);
        [DllImport("__Internal")] private static extern void SortiePageWhenDurable(string key, Page.Callback callback, IntPtr handle);
        [DllImport("__Internal")] private static extern void SortiePagePersist(Page.Callback callback, IntPtr handle);
    }

    /// <summary>
    /// Tells whether this page is the one being played: it is in sight, and no other window holds the save's Web Lock.
    /// It does so from the browser's own event, since no frame may follow.
    /// </summary>
    internal sealed class PageWatch : IDisposable
    {
        private readonly IntPtr _handle;

        public PageWatch(string saveName, Action<bool> toldIfPlayed) =>
            SortiePageWatch(Page.KeyOf(saveName), Page.Tell, _handle = Page.Hold(toldIfPlayed));

        public void Dispose()
        {
            SortiePageUnwatch(_handle);
            GCHandle.FromIntPtr(_handle).Free();
        }

        [DllImport("__Internal")] private static extern void SortiePageWatch(string key, Page.Callback callback, IntPtr handle);
        [DllImport("__Internal")] private static extern void SortiePageUnwatch(IntPtr handle);
    }

    /// <summary>The browser's names for things, and its ways back into C#.</summary>
    internal static class Page
    {
        internal delegate void Callback(IntPtr handle, int yes);

        internal static readonly Callback Tell = Invoke, TellOnce = InvokeAndFree;

        // One site may serve many games.
        internal static string KeyOf(string name) => $"sortie/{Application.companyName}/{Application.productName}/{name}";

        internal static IntPtr Hold(Action<bool> listener) => GCHandle.ToIntPtr(GCHandle.Alloc(listener));

        [MonoPInvokeCallback(typeof(Callback))]
        private static void Invoke(IntPtr handle, int yes)
        {
            try
            {
                ((Action<bool>)GCHandle.FromIntPtr(handle).Target!)(yes != 0);
            }
            catch (Exception thrown)
            {
                // It must not unwind into the browser.
                Debug.LogException(thrown);
            }
        }

        [MonoPInvokeCallback(typeof(Callback))]
        private static void InvokeAndFree(IntPtr handle, int yes)
        {
            Invoke(handle, yes);
            GCHandle.FromIntPtr(handle).Free();
        }
    }
}
#endif
