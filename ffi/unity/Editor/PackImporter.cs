#nullable enable
using System.IO;
using UnityEditor.AssetImporters;

namespace Sortie
{
    /// <summary>Imports a .pack file as a <see cref="ContentPack"/>, so that it ships with the game.</summary>
    [ScriptedImporter(1, "pack")]
    internal sealed class PackImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext context)
        {
            ContentPack pack = ContentPack.Create(File.ReadAllBytes(context.assetPath));
            context.AddObjectToAsset("pack", pack);
            context.SetMainObject(pack);
            try
            {
                pack.Open();
            }
            catch (SortieException refusal)
            {
                context.LogImportError($"{context.assetPath}: {refusal.Message}");
            }
            catch (SortieLibraryException absence)
            {
                // On a project's first import, the library may not have been imported yet.
                context.LogImportWarning($"{context.assetPath} was imported unchecked. {absence.Message}");
            }
        }
    }
}
