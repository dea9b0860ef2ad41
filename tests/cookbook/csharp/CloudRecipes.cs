using System;

namespace Sortie.Tests
{
    /// <summary>Recipes for one game on several devices.</summary>
    internal sealed class CloudRecipes
    {
        private readonly Session _session;

        internal CloudRecipes(Session session) => _session = session;

        private Kingdom Kingdom => _session.Kingdom;

        internal void MeetTheCloudSave(byte[] cloud, Action<byte[]> upload, Action askThePlayer)
        {
            SaveChoice choice = Saves.Compare(_session.Export(), cloud);
            if (choice == SaveChoice.KeepLocal) upload(_session.Export());
            if (choice == SaveChoice.TakeOther) _session.Import(cloud);
            if (choice == SaveChoice.AskPlayer) askThePlayer();
        }

        internal void ThePlayerChose(byte[] cloud, bool takesTheCloud, Action<byte[]> upload)
        {
            if (takesTheCloud) _session.Import(cloud);
            else Kingdom.Supersede(cloud);
            if (_session.Save()) upload(_session.Export());
        }
    }
}
