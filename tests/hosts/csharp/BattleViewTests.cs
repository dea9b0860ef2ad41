using System;

namespace Sortie.Tests
{
    internal static class BattleViewTests
    {
        public static void AKillNeverLooksLikeAHeal()
        {
            var battle = new Watched();
            while (battle.Warrior.Kills < 3)
            {
                (Quarry before, long kills) = (battle.View.Quarry, battle.Warrior.Kills);
                battle.Poll();
                Assert.Equal(before.Stage, battle.View.Quarry.Stage);
                Assert.True(battle.View.Quarry.HpLeft <= before.HpLeft, "the gauge rose");
                if (battle.Warrior.Kills == kills) continue;

                Assert.True(battle.Warrior.Quarry.Stage != before.Stage);
                battle.View.Animate(0.25);
                battle.Poll();
                Assert.Equal($"Fallen 0 {before.Monster}", $"{battle.View.MonsterPose} {battle.View.Gauge} {battle.View.Quarry.Monster}");
                battle.View.Animate(0.25);
                Assert.Equal(BattlePose.Fighting, battle.View.MonsterPose);
                Assert.Equal(battle.Warrior.Quarry.HpLeft, battle.View.Quarry.HpLeft);
            }
        }

        public static void TheGaugeFollowsSnapshotsAndHitFramesOnlyShowNumbers()
        {
            var battle = new Watched();
            long maxHp = battle.View.Quarry.MaxHp, shown = 0, hits = 0;
            battle.View.Hit += damage => (shown, hits) = (shown + damage, hits + 1);
            for (battle.Poll(); battle.Warrior.Kills == 0; battle.Poll())
            {
                Assert.Equal(battle.Warrior.Quarry.HpLeft, battle.View.Quarry.HpLeft);
                battle.View.Animate(0.25);
                Assert.Equal(battle.Warrior.Quarry.HpLeft, battle.View.Quarry.HpLeft);
            }
            Assert.Equal(maxHp, shown);
            Assert.True(hits > 1);
        }

        public static void AFallenWarriorCountsDownThenFacesTheRestartStage()
        {
            var battle = new Watched();
            while (battle.Warrior.Status != WarriorStatus.Down) battle.PollAndAnimate();
            Assert.Equal(battle.Kingdom.Content.Info.RecoveryMs / 1000, battle.View.RisesInS);
            long lastS = 0;
            for (; battle.Warrior.Status == WarriorStatus.Down; battle.PollAndAnimate())
            {
                Assert.Equal("Fallen Absent", $"{battle.View.WarriorPose} {battle.View.MonsterPose}");
                lastS = battle.View.RisesInS;
            }
            Assert.Equal("1 0 Fighting 0", $"{lastS} {battle.View.RisesInS} {battle.View.MonsterPose} {battle.View.Quarry.Offset}");
        }

        public static void APatrolIsAFightAndARecallEmptiesTheField()
        {
            var battle = new Watched(new Recruit(level: 60, record: 138));
            Assert.Equal("Patrolling Fighting Fighting", $"{battle.Warrior.Status} {battle.View.WarriorPose} {battle.View.MonsterPose}");
            battle.Kingdom.Recall(0, 0);
            battle.Poll();
            Assert.Equal("Standing Absent", $"{battle.View.WarriorPose} {battle.View.MonsterPose}");
            battle.View.Observe(default);
            Assert.Equal(BattlePose.Absent, battle.View.WarriorPose);
        }

        public static void ABossPast1e308IsPausedForDamagedAndTimedOut()
        {
            (Kingdom kingdom, var view, long nowMs) = (Games.InTheTower(), new BattleView { HitS = 0 }, Games.FridayMs + 1000 * Device.HourMs);
            kingdom.SetAutoBuyAll(Games.FridayMs, 0, true);
            kingdom.Challenge(nowMs, 0);
            Amount shown = 0;
            view.Damaged += damage => shown += damage;
            string After(long spanMs)
            {
                kingdom.Settle(nowMs += spanMs);
                view.Observe(kingdom.Snapshot(0));
                view.Animate(0.1);
                return $"{view.WarriorPose} {view.MonsterPose} {view.TimeGauge * 100:0}";
            }

            Assert.Equal("Standing Standing 100", After(0));
            Assert.Equal("Fighting Fighting 50", After(2000));
            Assert.True(view.Quarry.MaxHp.Exponent > 308 && view.Gauge > 0.5 && view.Gauge < 0.99 && view.HealthGauge > 0 && view.HealthGauge < 1);
            Assert.True(Math.Abs(shown.Ratio(view.Quarry.MaxHp) + view.Gauge - 1) < 1e-6);
            Amount before = shown;
            Assert.Equal("Standing Standing 0", After(1500));
            Assert.Equal((before, 1f), (shown, view.Gauge));

            // The kills after his time-out did not slay it.
            kingdom.Challenge(nowMs, 0);
            Assert.Equal("Fighting Fighting 50", After(2000));
            Assert.True(!After(60_000).Contains("Fallen"));
        }

        private sealed class Watched
        {
            private long _nowMs;

            internal Watched(Recruit? recruit = null)
            {
                Kingdom.Recruit(0, 0, recruit ?? new Recruit(level: 1));
                Kingdom.Dispatch(0, 0, "meadow");
                View.Observe(Warrior);
            }

            internal Kingdom Kingdom { get; } = new Kingdom(Content.Builtin(), 7);
            internal BattleView View { get; } = new BattleView();
            internal Snapshot Warrior => Kingdom.Snapshot(0);

            internal void Poll()
            {
                Kingdom.Settle(_nowMs += 250);
                View.Observe(Warrior);
            }

            internal void PollAndAnimate()
            {
                Poll();
                View.Animate(0.25);
            }
        }
    }
}
