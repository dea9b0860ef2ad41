#nullable enable
using System;
using System.IO;
using Sortie;

/// <summary>
/// A small simulated fight in which the self-care loop keeps the player alive. The three methods of
/// <see cref="ISelfCareHost"/> are what a game writes; the rest stands in for the game.
/// </summary>
public sealed class SelfCareFight : ISelfCareHost
{
    private const int Seed = 27, TickMs = 50, FightMs = 60_000, AllReagents = 127, FirstPotionItem = 100;

    // By spell: Cure, Heal, Greater Heal, Reactive Armor, Reflect.
    private readonly int[] _castMs = { 750, 500, 1250, 500, 1500 }, _manaCost = { 6, 4, 11, 4, 14 };
    private readonly int[] _potions = { 1, 3, 1, 1, 1, 1 };
    private readonly TextWriter _timeline;

    private SelfCareObservation _player = new SelfCareObservation
    {
        Health = 120,
        MaxHealth = 120,
        Mana = 100,
        Stamina = 60,
        Strength = 100,
        Dexterity = 80,
        Bandages = 3,
        Pouches = 2,
        HasHealingSkill = true,
    };

    // Two generators, so that the enemy rolls the same whatever the loop does.
    private long _enemyDice = Seed, _ownDice = Seed + 1;
    private long _castEndsMs, _cursorEndsMs, _bandageEndsMs, _paralysisEndsMs, _nextAttackMs = 5000;
    private SelfCareStep _cast;
    private int _lookUps;

    public SelfCareFight(TextWriter timeline) => _timeline = timeline;

    /// <summary>Plays the fight, and says whether the player survived.</summary>
    public bool Play(bool loopIsOn)
    {
        SelfCareConfig config = SelfCareConfig.Default();
        config[SelfCareSetting.UseLightHeal] = 0;
        var care = new SelfCare(config);
        while (_player.NowMs < FightMs && _player.Health > 0)
        {
            PassTime();
            PlayPlayer();
            PlayEnemy();
            if (loopIsOn && _player.Health > 0) care.Run(this);
        }
        Note("player", _player.Health > 0 ? "survives" : "dies");
        _timeline.Write($"{_lookUps} look-ups\n");
        return _player.Health > 0;
    }

    public SelfCareObservation Observe() => _player;

    // He owns one weapon of every kind, numbered as its graphic.
    public ulong LookUp(in SelfCareStep step)
    {
        _lookUps++;
        return step.Kind switch
        {
            SelfCareStepKind.LookUpReagents => AllReagents,
            SelfCareStepKind.LookUpPotion => _potions[step.Subject] > 0 ? (ulong)(FirstPotionItem + step.Subject) : 0,
            SelfCareStepKind.LookUpWeapon => step.Graphic,
            SelfCareStepKind.LookUpUsable or SelfCareStepKind.LookUpInPack => 1,
            _ => 0,
        };
    }

    public void CarryOut(in SelfCareStep step)
    {
        switch (step.Kind)
        {
            case SelfCareStepKind.UsePouch:
                _player.Pouches--;
                _player.Paralysed = false;
                break;
            case SelfCareStepKind.Bandage:
                _player.Bandages--;
                _player.Bandaging = true;
                _bandageEndsMs = _player.NowMs + Roll(ref _ownDice, 10_000, 15_000);
                break;
            case SelfCareStepKind.Cast:
                _player.Caster = SelfCareCaster.Loop;
                _cast = step;
                _castEndsMs = _player.NowMs + _castMs[step.Subject];
                break;
            case SelfCareStepKind.Drink: Drink(step.Potion); break;
            case SelfCareStepKind.Interrupt: _player.Caster = SelfCareCaster.Nobody; break;
            case SelfCareStepKind.DropCursor: _player.HoldingCursor = false; break;
            case SelfCareStepKind.Equip: _player.Hands[0] = new SelfCareWeapon(step.Item, (uint)step.Item); break;
            case SelfCareStepKind.Notice: break;
            default: return;
        }
        Note("loop", $"{step.KindName()} {step.SubjectName()}".TrimEnd());
    }

    // Park and Miller's generator.
    private static int Roll(ref long dice, int least, int most)
    {
        dice = dice * 48271 % 2147483647;
        return least + (int)(dice % (most - least + 1));
    }

    private static int Less(int value, int amount) => Math.Max(0, value - amount);

    private void Note(string who, string what) => _timeline.Write($"{_player.NowMs,5} ms {_player.Health,3} hp  {who,-6} {what}\n");

    private void Heal(int least, int most) => _player.Health = Math.Min(_player.MaxHealth, _player.Health + Roll(ref _ownDice, least, most));

    private void Drink(SelfCarePotion potion)
    {
        _potions[(int)potion]--;
        switch (potion)
        {
            case SelfCarePotion.Heal:
                Heal(20, 30);
                _player.HealPotionCooldownMs = 10_000;
                break;
            case SelfCarePotion.Cure: _player.Poisoned = false; break;
            case SelfCarePotion.Refresh: _player.Stamina = 60; break;
            case SelfCarePotion.Strength: _player.Strength += 20; break;
            case SelfCarePotion.Agility: _player.Dexterity += 20; break;
            case SelfCarePotion.Resist: _player.HasResist = true; break;
        }
    }

    private void FinishSpell()
    {
        _player.Caster = SelfCareCaster.Nobody;
        _player.Mana = Less(_player.Mana, _manaCost[_cast.Subject]);
        switch (_cast.Spell)
        {
            case SelfCareSpell.Cure: _player.Poisoned = false; break;
            case SelfCareSpell.Heal: Heal(8, 12); break;
            case SelfCareSpell.GreaterHeal: Heal(40, 50); break;
            case SelfCareSpell.ReactiveArmor: _player.HasReactiveArmor = true; break;
            case SelfCareSpell.MagicReflect: _player.HasMagicReflect = true; break;
        }
        Note("effect", _cast.SubjectName());
    }

    private void PassTime()
    {
        long nowMs = _player.NowMs += TickMs;
        _player.HealPotionCooldownMs = Less(_player.HealPotionCooldownMs, TickMs);
        for (int slot = 0; slot < _player.SwingMs.Length; slot++) _player.SwingMs[slot] = Less(_player.SwingMs[slot], TickMs);
        if (nowMs % 2000 == 0) _player.Mana++;
        if (nowMs >= _paralysisEndsMs) _player.Paralysed = false;
        if (_player.Bandaging && nowMs >= _bandageEndsMs)
        {
            _player.Bandaging = false;
            if (_player.Poisoned) _player.Poisoned = false;
            else Heal(30, 45);
            Note("effect", "bandage");
        }
        if (_player.Caster == SelfCareCaster.Loop && nowMs >= _castEndsMs) FinishSpell();
    }

    // He casts at the enemy, holds the cursor for a second, releases it and swings.
    private void PlayPlayer()
    {
        long nowMs = _player.NowMs;
        if (_player.HoldingCursor && nowMs >= _cursorEndsMs)
        {
            _player.HoldingCursor = false;
            _player.Stamina = Less(_player.Stamina, 15);
            _player.SwingMs[0] = 1500;
            _player.SwingMs[3] = 3000;
            Note("player", "releases and swings");
        }
        else if (_player.Caster == SelfCareCaster.Player && nowMs >= _castEndsMs)
        {
            _player.Caster = SelfCareCaster.Nobody;
            _player.HoldingCursor = true;
            _cursorEndsMs = nowMs + 1000;
            Note("player", "holds the cursor");
        }
        else if (nowMs >= _nextAttackMs && _player.Mana >= 9 && !_player.Paralysed && _player.Caster == SelfCareCaster.Nobody)
        {
            _player.Mana -= 9;
            _player.Caster = SelfCareCaster.Player;
            (_castEndsMs, _nextAttackMs) = (nowMs + 1750, nowMs + 12_000);
            Note("player", "casts");
        }
    }

    private void PlayEnemy()
    {
        if (_player.Poisoned && _player.NowMs % 1000 == 0)
        {
            _player.Health = Less(_player.Health, 3);
            Note("enemy", "poison burns");
        }
        if (_player.NowMs % 2000 != 0) return;
        int move = Roll(ref _enemyDice, 0, 9), damage = Roll(ref _enemyDice, 10, 24);
        if (move == 0)
        {
            _player.Paralysed = true;
            _paralysisEndsMs = _player.NowMs + 3000;
            Note("enemy", "paralyses");
        }
        else if (move == 1)
        {
            _player.Poisoned = true;
            Note("enemy", "poisons");
        }
        else if (move == 2 && _player.HasMagicReflect)
        {
            _player.HasMagicReflect = false;
            Note("enemy", "is reflected");
        }
        else
        {
            _player.Health = Less(_player.Health, _player.HasReactiveArmor ? damage - 2 : damage);
            Note("enemy", "hits");
        }
    }
}
