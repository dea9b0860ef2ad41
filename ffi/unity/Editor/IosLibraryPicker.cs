#nullable enable
using System;
using UnityEditor;
using UnityEditor.Build;
using UnityEditor.Build.Reporting;

namespace Sortie
{
    /// <summary>Gives an iOS build the device's library or the simulator's. They share a name, and no importer setting tells them apart.</summary>
    internal sealed class IosLibraryPicker : IPreprocessBuildWithReport
    {
        public int callbackOrder => 0;

        public void OnPreprocessBuild(BuildReport report)
        {
            foreach (PluginImporter plugin in PluginImporter.GetImporters(BuildTarget.iOS))
            {
                if (IsIn("device", plugin.assetPath) || IsIn("simulator", plugin.assetPath)) plugin.SetIncludeInBuildDelegate(IsWanted);
            }
        }

        private static bool IsWanted(string path) => IsIn(PlayerSettings.iOS.sdkVersion == iOSSdkVersion.SimulatorSDK ? "simulator" : "device", path);

        private static bool IsIn(string folder, string path) => path.EndsWith($"/iOS/{folder}/libsortie_ffi.a", StringComparison.Ordinal);
    }
}
