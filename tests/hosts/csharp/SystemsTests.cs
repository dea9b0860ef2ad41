using System;
using System.Linq;

namespace Sortie.Tests
{
    internal static class SystemsTests
    {
        public static void ACheckIsResolvedAndWorded()
        {
            Check check = Check.Parse("check cha 10 who=hero else=snub -> :gift", defaultDice: "2d6");
            check.Bonus = -1;
            CheckOutcome outcome = check.Resolve(8, new ushort[] { 1, 2 });
            Assert.Equal("hero True gift 2", $"{check.Who} {outcome.Success} {outcome.GotoLabel} {outcome.Faces[1]}");
            Assert.Equal("[매력: 10 vs 10] 성공", outcome.Line(statName: "매력", resultWord: "성공"));
            Assert.Equal(new string('가', 5000) + "10", outcome.Text(new string('가', 5000) + "${check_total}"));
            Assert.Equal(CheckWarning.UnknownStat, check.Chance(null).Warnings);
            check.Quiet = true;
            Assert.Equal("", check.Resolve(null, new ushort[] { 1, 2 }).Line());
        }

        public static void AMalformedCheckSaysWhere()
        {
            CheckException fault = Assert.Throws<CheckException>(() => Check.Parse("check 힘 ten -> :lift"));
            Assert.Equal($"{Error.CheckBadDifficulty} 9", $"{fault.Error} {fault.Column}");
            Assert.Refused(Error.NullPointer, () => Check.Parse(null!));
        }

        public static void AVolleyIsTunedByKey()
        {
            VolleyTuning tuning = VolleyTuning.Default();
            tuning.Set("throw_speed_mps", 100);
            Assert.Equal(VolleyWarning.SlowBounce, tuning.Warnings());
            Assert.Contains("Use bounce_distance_m", Assert.Refused(Error.VolleyRetiredKey, () => tuning.Set("BounceMinDistance", 2)));

            var volley = new Volley(new VolleySetup(id: ulong.MaxValue, radiusM: 1, bounces: 0, hitCapacity: 1), tuning);
            volley.Throw(new Bomb(new Point(0, 0), new Point(50, 0), startS: 1));
            Assert.Refused(Error.VolleyTooManyBounces, () => volley.Reset(new VolleySetup(2, 1, bounces: 3, hitCapacity: 99)));
            Assert.True(volley.Info().NextExplosionS == 1.5 && volley.Info().Id == ulong.MaxValue);
            Assert.Equal(BombPhase.Flying, volley.Place(0, 1.25).Phase);
            Assert.Throws<ArgumentOutOfRangeException>(() => volley.Reset(new VolleySetup(2, 1, 0, int.MaxValue)));
        }

        public static void TheLoopIsConfigured()
        {
            SelfCareConfig config = SelfCareConfig.Default();
            Assert.True(SelfCareConfig.Settings().All(info => config[info.Setting] == info.DefaultValue));
            config.Set("heal_hits", uint.MaxValue);
            Assert.Equal(Error.EmergencyBelowHeal, config.Validate());
            Assert.Refused(Error.EmergencyBelowHeal, () => new SelfCare(config));
            Assert.Refused(Error.SettingOutOfRange, () => config.Set("heal_hits", -1));

            config[SelfCareSetting.HealHits] = 1;
            config.SetRecipe(new[] { SelfCareBlock.Bandage, SelfCareBlock.Weapon });
            config.SetReagents(SelfCareSpell.Heal, SelfCareReagent.Ash | SelfCareReagent.Silk);
            var care = new SelfCare();
            care.Configure(config);
            care.RememberWeapon(new SelfCareWeapon(77, 5));
            care.ReagentsRefused();
            care.Restart();
            Assert.Equal("Bandage,Weapon Ash, Silk 77", $"{string.Join(",", care.Config().Recipe())} {care.Config().Reagents(SelfCareSpell.Heal)} {care.RememberedWeapon().Item}");
        }

        public static void ALookUpThatThrowsDoesNotJamTheLoop()
        {
            var (care, player) = (new SelfCare(), new Bystander { Throws = true });
            Assert.Throws<TimeoutException>(() => care.Run(player));
            player.Throws = false;
            Assert.Equal(SelfCareStepKind.EndOfPass, care.Run(player));
            Assert.Contains(", out", player.LastNotice.SubjectText());
        }
    }

    /// <summary>A hurt player who owns nothing.</summary>
    internal sealed class Bystander : ISelfCareHost
    {
        private long _nowMs;

        internal bool Throws { get; set; }
        internal SelfCareStep LastNotice { get; private set; }

        public SelfCareObservation Observe() => new SelfCareObservation { NowMs = _nowMs += 10, Health = 10, MaxHealth = 100, HasHealingSkill = true };

        public ulong LookUp(in SelfCareStep step) => Throws ? throw new TimeoutException() : 0UL;

        public void CarryOut(in SelfCareStep step)
        {
            if (step.Kind == SelfCareStepKind.Notice) LastNotice = step;
        }
    }
}
