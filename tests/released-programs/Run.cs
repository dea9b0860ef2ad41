using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Sortie.Samples;
using UnityEngine;

namespace Sortie.Tests
{
    /// <summary>Calls each released program, in this folder, with a scratch folder as the argument.</summary>
    internal sealed class Run : IClock
    {
        private const long HourMs = 3_600_000;

        public long NowMs { get; private set; } = 1_800_000_000_000;

        private static void Main(string[] arguments)
        {
            var run = new Run();
            StandIn.Resources["starter"] = ContentPack.Create(File.ReadAllBytes("godot/demo/starter.pack"));
            run.Play<QuickStart>(arguments[0], "Collected");
            run.Play<BattleSample>(arguments[0], "Collected", "Skip an hour", "Move to bag", "Welcome back");
            run.Play<StarterGame>(arguments[0], "minutes:", "Skip an hour", "Collect", "Welcome back");
            run.FollowTheRecipes(arguments[0]);
            Launch();
            Expect(new SelfCareFight(TextWriter.Null).Play(loopIsOn: true), "the hero lives");
            Console.WriteLine("the released C# runs");
        }

        private static void Expect(bool holds, string what)
        {
            if (!holds) throw new InvalidOperationException($"Expected that {what}.");
        }

        private void Play<T>(string scratch, string shown, params string[] buttons) where T : Component
        {
            StandIn.Folder = Path.Combine(scratch, typeof(T).Name);
            StandIn.Log.Clear();
            StandIn.Labels.Clear();
            var host = new GameObject();
            if (typeof(T).IsDefined(typeof(RequireComponent), inherit: false)) host.AddComponent<SortieGame>();
            host.AddComponent<T>().GetComponent<SortieGame>().Session.Clock = this;
            host.SendMessage("Start");
            foreach (string button in buttons.Append(""))
            {
                NowMs += 1000;
                StandIn.PressedButton = button;
                host.SendMessage("Update");
                host.SendMessage("OnGUI");
            }
            host.SendMessage("OnDisable");
            string said = string.Join("\n", StandIn.Log.Concat(StandIn.Labels));
            Expect(said.Contains(shown) && !said.Contains("error: ") && !said.Contains("exception: "), $"{typeof(T)} shows \"{shown}\": {said}");
        }

        private void FollowTheRecipes(string scratch)
        {
            var session = new Session(Content.Open(File.ReadAllBytes("packs/small.pack")), new FileStorage(scratch)) { Clock = this };
            var recipes = new Recipes(session);
            var (panels, orders) = (new List<string>(), new List<string>());
            recipes.KeepOrdersInTheSave();
            recipes.ShowWelcomes(panels.Add);
            session.Start();
            session.Kingdom.Grant(0, new[] { new ItemStack("bread", 500) });
            session.Kingdom.Recruit(NowMs, 0, new Recruit(level: 1));
            session.Kingdom.Dispatch(NowMs, 0, "meadow");
            byte[] cloud = session.Export();

            recipes.DeliverAChest("first", orders.Add);
            recipes.DeliverAChest("first", orders.Add);
            recipes.MeetTheCloudSave(cloud, () => { });
            Expect(orders.Count == 2 && session.Kingdom.Summary().Gold == 5000, "a chest is delivered once, and kept");
            Expect(recipes.SendOffForTheNight(0, 500) && recipes.XpBar(0) < 1 && recipes.WhenToNotify() > NowMs, "a night is planned");
            foreach (Action answer in new Action[] { recipes.DoubleIt, recipes.CloseThePanel })
            {
                NowMs += 8 * HourMs;
                session.Poll();
                answer();
            }
            Expect(panels.Count == 2 && session.Kingdom.Summary().Gold > 5000, "two nights are shown, and one is doubled");
        }

        private static void Launch()
        {
            var kingdom = new Kingdom(Content.Builtin(), seed: 7);
            kingdom.Recruit(0, 0, new Recruit(level: 5));
            kingdom.Grant(500);
            var sword = new Weapon("sword", upgrade: 2, Array.Empty<Fitting>(), Array.Empty<CatalogueId>());
            var order = new Order(slot: 0, "raid", "meadow", "hard", new Loadout(new[] { sword }, "leather"));
            Reason[] reasons = InsuredLaunch.Launch(kingdom, 0, order, new Insurance(), new byte[Constants.PlanKeySize]);
            Expect(reasons.Length == 0 && kingdom.Snapshot(0).InOperation, "an insured raid is launched");
        }
    }
}
