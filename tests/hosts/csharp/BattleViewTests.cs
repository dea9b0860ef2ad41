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
