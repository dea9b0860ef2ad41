// Just enough of UnityEditor for the package's Editor scripts. See UnityEngine.cs.
#nullable disable
using System;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor.AssetImporters
{
    public sealed class ScriptedImporterAttribute : Attribute { public ScriptedImporterAttribute(int version, string ext) { } }

    public abstract class ScriptedImporter { public abstract void OnImportAsset(AssetImportContext ctx); }

    public sealed class AssetImportContext
    {
        public string assetPath { get; set; }
        public Object mainObject { get; private set; }
        public void AddObjectToAsset(string identifier, Object obj) { }
        public void SetMainObject(Object obj) => mainObject = obj;
        public void LogImportError(string msg, Object obj = null) => StandIn.Log.Add($"error: {msg}");
        public void LogImportWarning(string msg, Object obj = null) => StandIn.Log.Add($"warning: {msg}");
    }
}

namespace UnityEditor
{
    public enum BuildTarget { iOS }
    public enum iOSSdkVersion { DeviceSDK, SimulatorSDK }

    public static class PlayerSettings { public static class iOS { public static iOSSdkVersion sdkVersion { get; set; } } }

    public sealed class PluginImporter
    {
        /// <summary>Not Unity's: what a test has put in the project.</summary>
        public static PluginImporter[] InProject;

        private IncludeInBuildDelegate _isIncluded = _ => true;

        public delegate bool IncludeInBuildDelegate(string path);

        public string assetPath { get; set; }
        public static PluginImporter[] GetImporters(BuildTarget platform) => InProject;
        public void SetIncludeInBuildDelegate(IncludeInBuildDelegate includeInBuildDelegate) => _isIncluded = includeInBuildDelegate;
        public bool ShouldIncludeInBuild() => _isIncluded(assetPath);
    }
}

namespace UnityEditor.Build
{
    public interface IPreprocessBuildWithReport
    {
        int callbackOrder { get; }
        void OnPreprocessBuild(Reporting.BuildReport report);
    }
}

namespace UnityEditor.Build.Reporting
{
    public sealed class BuildReport { }
}
