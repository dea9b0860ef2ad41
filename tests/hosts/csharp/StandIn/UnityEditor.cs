// Just enough of UnityEditor for the pack importer. See UnityEngine.cs.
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
