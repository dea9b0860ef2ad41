using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

namespace Sortie.Tests
{
    /// <summary>A game that carries out the steps of tests/hosts/keeping/cases.txt. keeping_host.gd is its twin.</summary>
    internal sealed class KeepingHost : IClock
    {
        internal static readonly string Folder = Environment.GetEnvironmentVariable("KEEPING")!;
        internal static readonly string[] FileNames = new[] { "save", "backup" }.Concat(Enumerable.Range(1, Constants.MaxKeptCopies).Select(number => $"kept-{number}")).ToArray();

        private readonly Dictionary<string, Session> _sessions = new Dictionary<string, Session>();
        private readonly Dictionary<Session, string> _purchases = new Dictionary<Session, string>();
        private readonly Dictionary<string, byte[]> _cloud = new Dictionary<string, byte[]>();
        private readonly List<string> _heard = new List<string>();
        private Content _content = Pack("today");
        private long _nowMs = 1_800_000_000_000;
        private string _clipboard = "";
        private ulong _seed;
        private int _setupLevel = 1;
        private bool _clockIsWild, _acceptsLoss, _holdsClock, _isOnSystemClock, _isMirrored;

        public long NowMs => _clockIsWild ? long.MinValue : _nowMs;
        internal FaultyStorage Storage { get; } = new FaultyStorage();
        internal string Instance { get; private set; } = "a";
        internal bool IsRunning => _sessions.TryGetValue(Instance, out Session? session) && session.IsRunning;
        internal Session Session => _sessions[Instance];
        private string Purchases => _purchases[Session];
        private Kingdom Kingdom => Session.Kingdom;

        internal static string PathOf(string file) => file == "save" ? Device.Save : $"{Device.Save}.{file}";

        internal static Content Pack(string name) => Content.Open(File.ReadAllBytes($"{Folder}/{name}.pack"));

        /// <summary>The events that the step raised, or a query's answer.</summary>
        internal string Run(string step)
        {
            _heard.Clear();
            string[] words = step.Split(' ').Append("").Append("").ToArray();
            try
            {
                if (!(Live(words[0], words[1]) || Arrange(words[0], words[1], words[2]) || Play(words[0], words[1], words[2]))) Ask(words[0]);
            }
            catch (SaveException failure) { Hear(failure); }
            catch (SortieException refusal) { _heard.Add($"failed:{refusal.Error.Name()}"); }
            catch (ArgumentOutOfRangeException) { _heard.Add("failed:out_of_range"); }
            return string.Join(" ", _heard);
        }

        private bool Live(string verb, string name)
        {
            switch (verb)
            {
                case "open": Open(); break;
                case "start": Open(); Session.Start(); break;
                case "resume": Session.Start(); break;
                case "use": Instance = name; break;
                case "focus": Session.Resume(); break;
                case "hide": Session.Hide(); break;
                case "show": Session.Show(); break;
                case "save_durably": Session.SaveDurably(isDurable => _heard.Add(isDurable ? "durable" : "not_durable")); break;
                case "leave": Session.SaveOnLeaving(); break;
                case "compare": _heard.Add(Saves.Compare(Session.Export(), _cloud[name]).ToString()); break;
                case "save": Session.Save(); break;
                case "stop": Session.Stop(); break;
                case "poll": Session.Poll(); break;
                case "frame": Session.Update(); break;
                case "start_over": Session.NewGameSeed = ++_seed; Session.StartOver(); break;
                case "import": Session.Import(_cloud[name]); break;
                case "restore": Session.RestoreCopy(int.Parse(name)); break;
                case "export": _cloud[name] = Session.Export(); break;
                case "copy": _clipboard = Session.ExportText(); break;
                case "paste": Session.ImportText(Pasted(name)); break;
                case "acknowledge" or "double":
                    if (!Session.AcknowledgeWelcome(_ => Kingdom.Grant(0, verb == "double" ? Kingdom.PeekItems() : default))) _heard.Add("stale");
                    break;
                default: return false;
            }
            return true;
        }

        private string Pasted(string how) => how switch
        {
            "quoted" => $"\ufeff\u201c{_clipboard.Insert(30, " \r\n")}\u201d\n",
            "cut" => _clipboard.Substring(0, 60),
            "twice" => _clipboard + _clipboard,
            _ => how,
        };

        private bool Arrange(string verb, string first, string second)
        {
            switch (verb)
            {
                case "pack": _content = first == "none" ? Content.Builtin() : Pack(first); break;
                case "setup": _setupLevel = int.Parse(first); break;
                case "accept_loss": _acceptsLoss = first != "off"; break;
                case "wait": _nowMs += long.Parse(first); break;
                case "time": _nowMs = long.Parse(first); break;
                case "hold_clock": _holdsClock = true; break;
                case "system_clock": _isOnSystemClock = true; break;
                case "clock": _clockIsWild = first == "wild"; break;
                case "timers": (Session.PollIntervalMs, Session.AutosaveIntervalMs) = (long.Parse(first), long.Parse(second)); break;
                case "damage": Storage.Files[PathOf(first)] = Spoil.Flipped(Storage.Files[PathOf(first)]); break;
                case "future": Storage.Files[PathOf(first)] = Spoil.Newer(Storage.Files[PathOf(first)]); break;
                case "delete": Storage.Files.Remove(PathOf(first)); break;
                case "mirrored": _isMirrored = true; break;
                case "put": Storage.Files[PathOf(second)] = _cloud[first]; break;
                case "fault": Storage.Fail(first, second); break;
                default: return false;
            }
            return true;
        }

        private bool Play(string verb, string first, string second)
        {
            int.TryParse(first, out int number);
            switch (verb)
            {
                case "buy": Kingdom.Grant(number); _purchases[Session] += $"+{number}"; break;
                case "note": _purchases[Session] += "+0"; break;
                case "bookkeep": Session.SetBookkeeping(Encoding.UTF8.GetBytes(_purchases[Session] += "+0")); break;
                case "pocket": Kingdom.Collect(Session.NowMs, number); break;
                case "grant": Kingdom.Grant(number); break;
                case "grant_xp": Kingdom.GrantXp(_nowMs, number, int.Parse(second)); break;
                case "recruit": Kingdom.Recruit(_nowMs, number, new Recruit(int.Parse(second))); break;
                case "dispatch": Kingdom.Dispatch(_nowMs, number, second); break;
                case "advance": Kingdom.SetAdvance(_nowMs, number, true); break;
                case "provision":
                    Kingdom.Grant(0, new[] { new ItemStack("bread", int.Parse(second)) });
                    Kingdom.Provision(_nowMs, number, "bread", int.Parse(second));
                    break;
                case "strike": Kingdom.Strike(_nowMs, number, Amount.Parse(second)); break;
                case "grant_gold": Kingdom.GrantGold(_nowMs, number, Amount.Parse(second)); break;
                case "rank": Kingdom.Buy(_nowMs, number, second, 1); break;
                case "auto_buy": Kingdom.SetAutoBuyAll(_nowMs, number, true); break;
                case "floor": Kingdom.SetFloor(_nowMs, number, int.Parse(second)); break;
                case "prestige": Kingdom.Prestige(_nowMs, number); break;
                case "collect": Kingdom.CollectForHost(_nowMs, number); break;
                case "dismiss": Kingdom.Dismiss(_nowMs, number); break;
                case "skip": Kingdom.Skip(_nowMs, number); break;
                default: return false;
            }
            return true;
        }

        private void Ask(string query) => _heard.AddRange(query switch
        {
            "files" => FileNames.Append("mirror").Where(file => Storage.Files.ContainsKey(PathOf(file))).Select(file => $"{file}={Gold(Storage.Files[PathOf(file)])}"),
            "kept" => Session.KeptCopies().Select(copy => $"{copy.Number}={Gold(copy.Save)}"),
            "welcome" => new[] { $"away={Kingdom.Peek().AwayMs} gold={Kingdom.Peek().Report.Total.Gold}" },
            "climb" => Kingdom.PeekRanks().Select(ranks => $"{ranks.Upgrade}={ranks.Count}").Prepend($"floors={Kingdom.Peek().Report.Total.Floors}"),
            "kills" => new[] { $"{Kingdom.Summary().StagesCleared}" },
            "bag" => Kingdom.Bag().Select(stack => $"{stack.Item}={stack.Count}"),
            "game" when !Session.IsLoaded => new[] { "none" },
            "game" => new[] { $"gold={Kingdom.Summary().Gold} level={SaveInfo.Read(Kingdom.Save()).BestLevel} data={Purchases}" },
            _ => throw new InvalidOperationException($"There is no step \"{query}\"."),
        });

        private static string Gold(byte[] save)
        {
            try { return SaveInfo.Read(save).Gold.ToString(); }
            catch (SortieException refusal) { return refusal.Error == Error.SaveTooNew ? "future" : "damaged"; }
        }

        private void Hear(SaveException failure) => _heard.Add($"failed:{(failure.Error == Error.None ? "storage_failed" : failure.Error.Name())}");

        private void Open()
        {
            var session = new Session(_content, _isMirrored ? new MirroredStorage(Storage) : (IStorage)Storage) { NewGameSeed = ++_seed, AcceptsLoss = _acceptsLoss, HoldsClock = _holdsClock };
            session.Clock = _isOnSystemClock ? new DeviceClock(this) : (IClock)this;
            _sessions[Instance] = session;
            session.Saving += () => session.HostData = Encoding.UTF8.GetBytes(_purchases[session]);
            session.HostDataLoaded += data => _heard.Add($"data:{_purchases[session] = Encoding.UTF8.GetString(data)}");
            session.NewGame += () =>
            {
                if (_setupLevel > 0) session.Kingdom.Recruit(_nowMs, 0, new Recruit(_setupLevel));
            };
            session.Loaded += result =>
            {
                if (result.Warning != null) _heard.Add("recovered");
                if (result.Adjustments.Length > 0) _heard.Add("adjusted");
                _heard.Add(result.IsNew ? "started:new" : "started:old");
            };
            session.Saved += () => _heard.Add("saved");
            session.SaveFailed += Hear;
            session.CopyKept += number => _heard.Add($"kept:{number}");
            session.OtherInstanceSaved += () => _heard.Add("other_instance");
            session.ReceiptsRewound += () => _heard.Add("receipts_rewound");
            session.BackupFailed += _ => _heard.Add("backup_failed");
            session.ClockRebased += fromMs => _heard.Add($"rebased:{fromMs}");
            session.ClockHeld += untilMs => _heard.Add($"held:{untilMs}");
            session.Returning += awayMs => _heard.Add($"returning:{awayMs}:{session.Kingdom.Summary().StagesCleared}");
            session.Polled += _ => _heard.Add("polled");
            session.WelcomedBack += unseen => _heard.Add($"welcome:{unseen.Report.Total.Kills}");
            session.Killed += (slot, kills) => _heard.Add($"killed:{slot}:{kills}");
            session.LevelsGained += (slot, levels) => _heard.Add($"levels:{slot}:{levels}");
            session.Conquered += (slot, dungeon) => _heard.Add($"conquered:{slot}:{dungeon}");
            session.LastMealEaten += slot => _heard.Add($"last_meal:{slot}");
            session.RanksBought += (slot, ranks) => _heard.Add($"ranks:{slot}:{ranks}");
            session.FloorsReached += (slot, floors) => _heard.Add($"floors:{slot}:{floors}");
            session.TimedOut += slot => _heard.Add($"timed_out:{slot}");
            session.Fell += slot => _heard.Add($"fell:{slot}");
            session.Rose += slot => _heard.Add($"rose:{slot}");
        }

        private sealed class DeviceClock : SystemClock
        {
            private readonly IClock _set;

            internal DeviceClock(IClock set) => _set = set;

            public override long NowMs => _set.NowMs;
        }
    }
}
