#nullable enable
using System;

namespace Sortie
{
    /// <summary>The native library, which holds all the rules.</summary>
    public static class SortieLibrary
    {
        private const string Advice =
            "Install a release of the Sortie package, which has the library under Plugins, or build it with " +
            "`cargo rustc -p sortie-ffi --release --crate-type cdylib` and put it in Assets/Plugins (outside " +
            "Unity, beside the program). Then restart the Editor, which never unloads a library.";

        /// <summary>The loaded library's ABI version. It must be <see cref="Constants.AbiVersion"/>.</summary>
        /// <exception cref="SortieLibraryException">The library cannot be loaded.</exception>
        public static int AbiVersion
        {
            get
            {
                try
                {
                    return (int)Native.sortie_abi_version();
                }
                catch (Exception cause) when (cause is DllNotFoundException || cause is BadImageFormatException)
                {
                    throw Unusable("is missing, or was built for another platform or CPU", cause);
                }
                catch (EntryPointNotFoundException cause)
                {
                    throw Unusable("is not Sortie's", cause);
                }
            }
        }

        /// <summary>The optional systems that the loaded library was built with.</summary>
        /// <exception cref="SortieLibraryException">The library cannot be loaded, or has another version.</exception>
        public static Features Features
        {
            get
            {
                int version = AbiVersion;
                return version == Constants.AbiVersion
                    ? (Features)Native.sortie_features()
                    : throw Unusable($"has ABI version {version}, and these scripts need {Constants.AbiVersion}");
            }
        }

        /// <summary>Checks the library. Whatever makes a first call to it does this by itself.</summary>
        /// <exception cref="SortieLibraryException">It is missing, has another version or lacks a system.</exception>
        public static void Require(Features features = Features.None)
        {
            Features missing = features & ~Features;
            if (missing != Features.None) throw Unusable($"was built without {missing}");
        }

        private static SortieLibraryException Unusable(string fault, Exception? cause = null) =>
            new SortieLibraryException($"Sortie's native library ({Native.Name}) {fault}. {Advice}", cause);
    }

    /// <summary>The native library is missing or does not match these scripts. The message says what to do.</summary>
    public sealed class SortieLibraryException : Exception
    {
        internal SortieLibraryException(string message, Exception? cause) : base(message, cause) { }
    }
}
