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
        private long _unshownDamage;

        /// <summary>A hit frame, with the hp lost since the last one: a number to show. It never moves the gauge.</summary>
        public event Action<long>? Hit;

        /// <summary>How long a slain monster stays on screen.</summary>
        public double DyingS { get; set; } = 0.5;

        /// <summary>The time between hit frames.</summary>
        public double HitS { get; set; } = 1;

        /// <summary>The monster on screen. After a kill it is the dying one, though the snapshot names the next.</summary>
        public Quarry Quarry { get; private set; }

        /// <summary>The hp of the monster on screen, from 0 to 1.</summary>
        public float Gauge => Share(Quarry.HpLeft, Quarry.MaxHp);

        /// <summary>The warrior's health, from 0 to 1.</summary>
        public float HealthGauge => Share(_latest.Health, _latest.MaxHealth);

        /// <summary>The whole seconds to show over a fallen warrior; 0 while he stands.</summary>
        public long RisesInS => (_latest.RisesInMs + 999) / 1000;

        /// <summary>How to draw the warrior.</summary>
        public BattlePose WarriorPose => _latest.Status switch
        {
            WarriorStatus.None => BattlePose.Absent,
            WarriorStatus.Down => BattlePose.Fallen,
            WarriorStatus.Patrolling or WarriorStatus.Retrying or WarriorStatus.Advancing => BattlePose.Fighting,
            _ => BattlePose.Standing,
        };

        /// <summary>How to draw the monster. There is none while the warrior is down or is not fighting.</summary>
        public BattlePose MonsterPose =>
            IsDying ? BattlePose.Fallen : WarriorPose == BattlePose.Fighting ? BattlePose.Fighting : BattlePose.Absent;

        private bool IsDying => _dyingLeftS > 0;

        /// <summary>Call with each poll's snapshot. Pass <c>default</c> for an empty slot, and before another warrior's.</summary>
        public void Observe(in Snapshot snapshot)
        {
            Snapshot before = _latest;
            bool wasFighting = MonsterPose == BattlePose.Fighting;
            _latest = snapshot;
            if (!snapshot.Continues(before) || snapshot.Quarry.Dungeon != before.Quarry.Dungeon)
            {
                ShowLatest();
            }
            else if (wasFighting && snapshot.Kills > before.Kills)
            {
                long lastBlow = _unshownDamage + Quarry.HpLeft;
                (Quarry, _dyingLeftS, _unshownDamage) = (Quarry.Slain(), Math.Max(DyingS, double.Epsilon), 0);
                Hit?.Invoke(lastBlow);
            }
            else if (wasFighting && snapshot.Falls == before.Falls)
            {
                _unshownDamage += Math.Max(0, Quarry.HpLeft - snapshot.Quarry.HpLeft);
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
            long damage = _unshownDamage;
            (_sinceHitS, _unshownDamage) = (0, 0);
            Hit?.Invoke(damage);
        }

        private static float Share(long part, long whole) => whole == 0 ? 0 : (float)((double)part / whole);

        private void ShowLatest() => (Quarry, _dyingLeftS, _sinceHitS, _unshownDamage) = (_latest.Quarry, 0, 0, 0);
    }
}
