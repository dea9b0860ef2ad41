#nullable enable
using Sortie;
using UnityEngine;

/// <summary>Plays the starter: a party that levels up and moves on by itself. It draws with IMGUI, so it needs no art.</summary>
public sealed class StarterGame : MonoBehaviour
{
    private const int PartySize = 3;
    private const long HourMs = 3_600_000;

    private readonly string[] _warriors = new string[PartySize];
    private Session? _session;
    private string _news = "", _goods = "";

    private void Awake()
    {
        SortieGame sortie = gameObject.AddComponent<SortieGame>();
        sortie.Pack = Resources.Load<ContentPack>("starter");
        sortie.OnSaveTrouble.AddListener(trouble => _news = trouble);
        try
        {
            _session = sortie.Session;
        }
        catch (SortieLibraryException absence)
        {
            sortie.Autostart = false;
            _news = absence.Message;
            return;
        }
        Session session = _session;
        session.NewGame += () => SendOutParty(session);
        session.Polled += _ => Describe(session.Kingdom);
        session.Conquered += (slot, dungeon) => _news = $"Warrior {slot + 1} conquered {session.Content.Dungeon(dungeon).Name}.";
    }

    private static void SendOutParty(Session session)
    {
        for (int slot = 0; slot < PartySize; slot++)
        {
            session.Kingdom.Recruit(session.NowMs, slot, new Recruit(level: 1 + slot));
            session.Kingdom.SetAdvance(session.NowMs, slot, true);
            session.Kingdom.Dispatch(session.NowMs, slot, session.Content.DungeonAt(0).Id);
        }
    }

    // Once a poll, since OnGUI runs several times a frame.
    private void Describe(Kingdom kingdom)
    {
        for (int slot = 0; slot < PartySize; slot++)
        {
            Snapshot warrior = kingdom.Snapshot(slot);
            string place = warrior.Quarry.MaxHp > 0 ? kingdom.Content.Dungeon(warrior.Quarry.Dungeon).Name : "camp";
            _warriors[slot] = $"Level {warrior.Level} ({warrior.Xp}/{warrior.XpToNext} XP) in {place}. Sack: {warrior.SackGold} gold, {warrior.SackItems} items";
        }
        _goods = $"Bag: {kingdom.Summary().Gold} gold";
        foreach (ItemStack stack in kingdom.Bag()) _goods += $", {stack.Count} {kingdom.Content.Item(stack.Item).Name}";
    }

    private void OnGUI()
    {
        GUI.matrix = Matrix4x4.Scale(Vector3.one * (Screen.height / 400f));
        GUI.Label(new Rect(8, 300, 520, 96), _news);
        if (_session == null || !_session.IsLoaded) return;

        Kingdom kingdom = _session.Kingdom;
        for (int slot = 0; slot < PartySize; slot++) GUI.Label(new Rect(8, 8 + 24 * slot, 520, 22), _warriors[slot]);
        if (GUI.Button(new Rect(8, 88, 110, 24), "Skip an hour")) kingdom.Skip(_session.NowMs, HourMs);
        if (GUI.Button(new Rect(122, 88, 110, 24), "Collect"))
        {
            for (int slot = 0; slot < PartySize; slot++) kingdom.Collect(_session.NowMs, slot);
        }
        GUI.Label(new Rect(8, 176, 520, 120), _goods);
        if (!_session.HasWelcomeBack) return;

        Unseen away = kingdom.Peek();
        Tally total = away.Report.Total;
        GUI.Label(new Rect(8, 120, 520, 22), $"In {away.AwayMs / 60_000} minutes: {total.Kills} kills, {total.Levels} levels, {total.Drops} drops.");
        if (GUI.Button(new Rect(8, 144, 110, 24), "Welcome back")) _session.AcknowledgeWelcome();
    }
}
