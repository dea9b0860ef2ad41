#nullable enable
using System;

namespace Sortie
{
    /// <summary>How to draw a warrior or a monster.</summary>
    public enum BattlePose
    {
        /// <summary>Not on screen.</summary>
        Absent,
        /// <summary>On his feet, and not fighting.</summary>
        Standing,
        /// <summary>Trading blows. Patrols are fights too.</summary>
        Fighting,
        /// <summary>A warrior who waits to rise, or a monster that is dying.</summary>
        Fallen,
    }

    /// <summary>
    /// What a battle vignette shows for one warrior. The picture, the panel and the enemy's details
    /// all read its one <see cref="Quarry"/>. It only watches, decides nothing and makes no garbage.
    /// </summary>
    public sealed class BattleView
    {
        private Snapshot _latest;
        private double _dyingLeftS, _sinceHitS;
        private Amount _unshownDamage;

        /// <summary>A hit frame, with the hp lost since the last one: a number to show. It never moves the gauge.</summary>
        public event Action<Amount>? Damaged;

        /// <summary><see cref="Damaged"/>, for a game whose hp fits a <c>long</c>. With more, having a handler here throws.</summary>
        public event Action<long>? Hit;

        /// <summary>How long a slain monster stays on screen.</summary>
        public double DyingS { get; set; } = 0.5;

        /// <summary>The time between hit frames.</summary>
        public double HitS { get; set; } = 1;

        /// <summary>The monster on screen. After a kill it is the dying one, though the snapshot names the next.</summary>
        public Quarry Quarry { get; private set; }

        /// <summary>The hp of the monster on screen, from 0 to 1.</summary>
        public float Gauge => (float)Quarry.HpLeft.Ratio(Quarry.MaxHp);

        /// <summary>The warrior's health, from 0 to 1.</summary>
        public float HealthGauge => (float)_latest.Health.Ratio(_latest.MaxHealth);

        /// <summary>What is left of the stage's time limit, from 0 to 1. It is 0 if there is none.</summary>
        public float TimeGauge => Quarry.LimitMs == 0 ? 0 : (float)Quarry.LimitLeftMs / Quarry.LimitMs;

        /// <summary>The whole seconds to show over a fallen warrior; 0 while he stands.</summary>
        public long RisesInS => (_latest.RisesInMs + 999) / 1000;

        /// <summary>How to draw the warrior. He stands during a pause.</summary>
        public BattlePose WarriorPose => _latest.Status switch
        {
            WarriorStatus.None => BattlePose.Absent,
            WarriorStatus.Down => BattlePose.Fallen,
            _ => HasFight && _latest.Quarry.PauseLeftMs == 0 ? BattlePose.Fighting : BattlePose.Standing,
        };

        /// <summary>How to draw the monster. It stands during a pause. There is none while the warrior is down or has no fight.</summary>
        public BattlePose MonsterPose => IsDying ? BattlePose.Fallen : HasFight ? WarriorPose : BattlePose.Absent;

        private bool HasFight => _latest.Status is WarriorStatus.Patrolling or WarriorStatus.Retrying or WarriorStatus.Advancing;

        private bool IsDying => _dyingLeftS > 0;

        /// <summary>Call with each poll's snapshot. Pass <c>default</c> for an empty slot, and before another warrior's.</summary>
        public void Observe(in Snapshot snapshot)
        {
            Snapshot before = _latest;
            bool wasFacing = HasFight && !IsDying;
            _latest = snapshot;
            if (!snapshot.Continues(before) || snapshot.Quarry.Dungeon != before.Quarry.Dungeon)
            {
                ShowLatest();
            }
            else if (wasFacing && HasSlain(snapshot, before))
            {
                Amount lastBlow = _unshownDamage + Quarry.HpLeft;
                (Quarry, _dyingLeftS, _unshownDamage) = (Quarry.Slain(), Math.Max(DyingS, double.Epsilon), 0);
                Show(lastBlow);
            }
            else if (wasFacing && snapshot.IsSameFight(before))
            {
                _unshownDamage += Amount.Max(0, Quarry.HpLeft - snapshot.Quarry.HpLeft);
                Quarry = snapshot.Quarry;
            }
            else if (!IsDying)
            {
                ShowLatest();
            }
        }

        /// <summary>Call every frame, with the time since the last one.</summary>
        public void Animate(double elapsedS)
        {
            if (!(elapsedS > 0)) return;
            if (IsDying)
            {
                _dyingLeftS -= elapsedS;
                if (!IsDying) ShowLatest();
                return;
            }
            _sinceHitS += elapsedS;
            if (_sinceHitS < HitS || _unshownDamage == 0) return;
            Amount damage = _unshownDamage;
            (_sinceHitS, _unshownDamage) = (0, 0);
            Show(damage);
        }

        private void Show(Amount damage)
        {
            Damaged?.Invoke(damage);
            Hit?.Invoke(damage);
        }

        // Kills after a time-out are of other monsters.
        private static bool HasSlain(in Snapshot later, in Snapshot earlier) =>
            later.Kills > earlier.Kills && !(earlier.Quarry.LimitMs > 0 && later.Timeouts > earlier.Timeouts);

        private void ShowLatest() => (Quarry, _dyingLeftS, _sinceHitS, _unshownDamage) = (_latest.Quarry, 0, 0, 0);
    }
}
