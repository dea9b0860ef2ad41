#nullable enable
using System;
using UnityEngine;
using UnityEngine.Events;

namespace Sortie
{
    /// <summary>Runs a <see cref="Sortie.Session"/> in a scene. Subscribe to its events, and set its clock and storage, in Awake.</summary>
    [AddComponentMenu("Sortie/Sortie Game"), DisallowMultipleComponent]
    public sealed class SortieGame : MonoBehaviour
    {
        [SerializeField, Tooltip("A baked pack. With none, the built-in content is played.")]
        private ContentPack? _pack;

        [SerializeField, Tooltip("The save's file name, under Application.persistentDataPath; on the web, its key in localStorage.")]
        private string _saveName = "kingdom.save";

        [SerializeField, Tooltip("Turn this off to call Session.Start yourself, such as after asking a server for the time.")]
        private bool _autostart = true;

        [SerializeField] private UnityEvent _onNewGame = new UnityEvent();
        [SerializeField] private UnityEvent _onPolled = new UnityEvent();
        [SerializeField] private UnityEvent _onWelcomedBack = new UnityEvent();
        [SerializeField] private UnityEvent<string> _onSaveTrouble = new UnityEvent<string>();
        [SerializeField] private UnityEvent<bool> _onPersistenceAnswered = new UnityEvent<bool>();

        private Session? _session;

        /// <summary>The session, which is made when it is first asked for.</summary>
        public Session Session => _session ??= NewSession();

        /// <summary>The pack, or null for the built-in content. Set it before asking for <see cref="Session"/>.</summary>
        public ContentPack? Pack { get => _pack; set => _pack = BeforeSession(value); }

        /// <summary>The save's name. Set it before asking for <see cref="Session"/>.</summary>
        public string SaveName { get => _saveName; set => _saveName = BeforeSession(value); }

        /// <summary>Whether Unity's Start starts the session.</summary>
        public bool Autostart { get => _autostart; set => _autostart = value; }

        /// <summary>In English: the backup was used or cannot be read, another instance has saved, or a save could not be loaded or written. It is logged too.</summary>
        public UnityEvent<string> OnSaveTrouble => _onSaveTrouble;

        /// <summary>Only in a browser, once: whether it promises not to delete the site's saves by itself. If not, urge the player to export.</summary>
        public UnityEvent<bool> OnPersistenceAnswered => _onPersistenceAnswered;

        /// <summary>Adds one to an object, with a save of this name.</summary>
        public static SortieGame AddTo(GameObject host, string saveName)
        {
            SortieGame added = host.AddComponent<SortieGame>();
            added.SaveName = saveName;
            return added;
        }

        private void Start()
        {
            try
            {
                if (_autostart) Session.Start();
            }
            catch (SaveException trouble)
            {
                Tell(trouble.Message);
            }
        }

        private void Update()
        {
#if UNITY_WEBGL && !UNITY_EDITOR
            if (_session != null && _page == null) JoinPage();
#endif
            _session?.Update();
        }

        // A phone may end a paused game without another call. Unity also sends false at start-up.
        private void OnApplicationPause(bool paused)
        {
            if (paused && !IsHidden) _session?.Save();
        }

        private void OnApplicationFocus(bool focused)
        {
            if (focused) _session?.Resume();
            else if (!IsHidden) _session?.Save();
        }

        // This comes before any object is disabled.
        private void OnApplicationQuit() => _session?.SaveOnLeaving();

        // Quitting, leaving play mode and unloading the scene all come here.
        private void OnDisable()
        {
#if UNITY_WEBGL && !UNITY_EDITOR
            _page?.Dispose();
            _page = null;
#endif
            _session?.SaveOnLeaving();
        }

#if UNITY_WEBGL && !UNITY_EDITOR
        private PageWatch? _page;
        private bool _hasAskedToPersist;

        private bool IsHidden { get; set; }

        private void JoinPage()
        {
            if (!_hasAskedToPersist) PageStorage.Persist(_onPersistenceAnswered.Invoke);
            _hasAskedToPersist = true;
            _page = new PageWatch(_saveName, isPlayed =>
            {
                IsHidden = !isPlayed;
                if (isPlayed) Session.Show();
                else Session.Hide();
            });
        }

        private IStorage NewStorage() => new PageStorage(_saveName);
#else
        private static bool IsHidden => false;

        private static FileStorage NewStorage() => new FileStorage(Application.persistentDataPath);
#endif

        private Session NewSession()
        {
            if (_pack == null) Debug.LogWarning("This SortieGame has no pack, so it plays the built-in content.", this);
            Content content = _pack != null ? _pack.Open() : Content.Builtin();
            var session = new Session(content, NewStorage(), _saveName);
            session.NewGame += _onNewGame.Invoke;
            session.Polled += _ => _onPolled.Invoke();
            session.WelcomedBack += _ => _onWelcomedBack.Invoke();
            session.Loaded += result => Tell(result.Warning);
            session.SaveFailed += trouble => Tell(trouble.Message);
            session.BackupFailed += trouble => Tell(trouble.Message);
            session.OtherInstanceSaved += () => Tell($"Another instance of the game has written {_saveName}. A copy of its save is kept.");
            return session;
        }

        private void Tell(string? trouble)
        {
            if (trouble == null) return;
            Debug.LogError(trouble, this);
            _onSaveTrouble.Invoke(trouble);
        }

        private T BeforeSession<T>(T value) =>
            _session == null ? value : throw new InvalidOperationException("Set this before asking for the session.");
    }
}
