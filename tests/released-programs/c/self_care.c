/* A small simulated fight in which the self-care loop keeps the player alive. Prints a timeline of
 * damage, the player's own casts and the loop's actions. With --off, he fights without the loop.
 *
 * `run_loop` is what a game writes. The rest stands in for the game. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sortie.h"

enum { SEED = 27, TICK_MS = 50, FIGHT_MS = 60000, ALL_REAGENTS = 127, FIRST_POTION_ITEM = 100 };

/* By SORTIE_SELF_CARE_SPELL_*: Cure, Heal, Greater Heal, Reactive Armor, Reflect. */
static const uint32_t CAST_MS[] = {750, 500, 1250, 500, 1500};
static const uint32_t MANA_COST[] = {6, 4, 11, 4, 14};

typedef struct {
    SortieSelfCareObservation player;
    /* Two generators, so that the enemy rolls the same whatever the loop does. */
    int64_t enemy_dice, own_dice;
    /* By SORTIE_SELF_CARE_POTION_*. */
    uint32_t potions[6];
    uint32_t spell, look_ups;
    uint64_t cast_ends_ms, cursor_ends_ms, bandage_ends_ms, paralysis_ends_ms, next_attack_ms;
} Fight;

static void check(SortieStatus status) {
    if (status == SORTIE_OK) return;
    fprintf(stderr, "%s: %s\n", sortie_status_name(status), sortie_status_text(status));
    exit(1);
}

/* Park and Miller's generator. */
static uint32_t roll(int64_t *dice, uint32_t least, uint32_t most) {
    *dice = *dice * 48271 % 2147483647;
    return least + (uint32_t)(*dice % (most - least + 1));
}

static uint32_t less(uint32_t value, uint32_t amount) { return value > amount ? value - amount : 0; }

static void note(const Fight *fight, const char *who, const char *what, const char *subject) {
    printf("%5u ms %3u hp  %-6s %s%s%s\n", (unsigned)fight->player.now_ms,
           (unsigned)fight->player.health, who, what, *subject ? " " : "", subject);
}

static void heal(Fight *fight, uint32_t least, uint32_t most) {
    SortieSelfCareObservation *player = &fight->player;
    player->health += roll(&fight->own_dice, least, most);
    if (player->health > player->max_health) player->health = player->max_health;
}

static void finish_spell(Fight *fight) {
    SortieSelfCareObservation *player = &fight->player;
    player->mana = less(player->mana, MANA_COST[fight->spell]);
    switch (fight->spell) {
    case SORTIE_SELF_CARE_SPELL_CURE: player->poisoned = 0; break;
    case SORTIE_SELF_CARE_SPELL_HEAL: heal(fight, 8, 12); break;
    case SORTIE_SELF_CARE_SPELL_GREATER_HEAL: heal(fight, 40, 50); break;
    case SORTIE_SELF_CARE_SPELL_REACTIVE_ARMOR: player->has_reactive_armor = 1; break;
    case SORTIE_SELF_CARE_SPELL_MAGIC_REFLECT: player->has_magic_reflect = 1; break;
    }
    note(fight, "effect", sortie_self_care_subject_name(SORTIE_SELF_CARE_STEP_KIND_CAST, fight->spell), "");
}

static void pass_time(Fight *fight) {
    SortieSelfCareObservation *player = &fight->player;
    uint64_t now = player->now_ms += TICK_MS;
    player->heal_potion_cooldown_ms = less(player->heal_potion_cooldown_ms, TICK_MS);
    for (int slot = 0; slot < 4; slot++) player->swing_ms[slot] = less(player->swing_ms[slot], TICK_MS);
    if (now % 2000 == 0) player->mana++;
    if (now >= fight->paralysis_ends_ms) player->paralysed = 0;
    if (player->bandaging && now >= fight->bandage_ends_ms) {
        player->bandaging = 0;
        if (player->poisoned) player->poisoned = 0; else heal(fight, 30, 45);
        note(fight, "effect", "bandage", "");
    }
    if (player->caster == SORTIE_SELF_CARE_CASTER_LOOP && now >= fight->cast_ends_ms) {
        player->caster = SORTIE_SELF_CARE_CASTER_NOBODY;
        finish_spell(fight);
    }
}

/* He casts at the enemy, holds the cursor for a second, releases it and swings. */
static void play_player(Fight *fight) {
    SortieSelfCareObservation *player = &fight->player;
    uint64_t now = player->now_ms;
    if (player->holding_cursor && now >= fight->cursor_ends_ms) {
        player->holding_cursor = 0;
        player->stamina = less(player->stamina, 15);
        player->swing_ms[0] = 1500;
        player->swing_ms[3] = 3000;
        note(fight, "player", "releases and swings", "");
    } else if (player->caster == SORTIE_SELF_CARE_CASTER_PLAYER && now >= fight->cast_ends_ms) {
        player->caster = SORTIE_SELF_CARE_CASTER_NOBODY;
        player->holding_cursor = 1;
        fight->cursor_ends_ms = now + 1000;
        note(fight, "player", "holds the cursor", "");
    } else if (now >= fight->next_attack_ms && player->mana >= 9 && !player->paralysed &&
               player->caster == SORTIE_SELF_CARE_CASTER_NOBODY) {
        player->mana -= 9;
        player->caster = SORTIE_SELF_CARE_CASTER_PLAYER;
        fight->cast_ends_ms = now + 1750;
        fight->next_attack_ms = now + 12000;
        note(fight, "player", "casts", "");
    }
}

static void play_enemy(Fight *fight) {
    SortieSelfCareObservation *player = &fight->player;
    if (player->poisoned && player->now_ms % 1000 == 0) {
        player->health = less(player->health, 3);
        note(fight, "enemy", "poison burns", "");
    }
    if (player->now_ms % 2000 != 0) return;
    uint32_t move = roll(&fight->enemy_dice, 0, 9), damage = roll(&fight->enemy_dice, 10, 24);
    if (move == 0) {
        player->paralysed = 1;
        fight->paralysis_ends_ms = player->now_ms + 3000;
        note(fight, "enemy", "paralyses", "");
    } else if (move == 1) {
        player->poisoned = 1;
        note(fight, "enemy", "poisons", "");
    } else if (move == 2 && player->has_magic_reflect) {
        player->has_magic_reflect = 0;
        note(fight, "enemy", "is reflected", "");
    } else {
        player->health = less(player->health, player->has_reactive_armor ? damage - 2 : damage);
        note(fight, "enemy", "hits", "");
    }
}

static void drink(Fight *fight, uint32_t potion) {
    SortieSelfCareObservation *player = &fight->player;
    fight->potions[potion]--;
    switch (potion) {
    case SORTIE_SELF_CARE_POTION_CURE: player->poisoned = 0; break;
    case SORTIE_SELF_CARE_POTION_HEAL:
        heal(fight, 20, 30);
        player->heal_potion_cooldown_ms = 10000;
        break;
    case SORTIE_SELF_CARE_POTION_REFRESH: player->stamina = 60; break;
    case SORTIE_SELF_CARE_POTION_STRENGTH: player->strength += 20; break;
    case SORTIE_SELF_CARE_POTION_AGILITY: player->dexterity += 20; break;
    case SORTIE_SELF_CARE_POTION_RESIST: player->has_resist = 1; break;
    }
}

/* He owns one weapon of every kind, numbered as its graphic. */
static uint64_t look_up(Fight *fight, const SortieSelfCareStep *step) {
    fight->look_ups++;
    switch (step->kind) {
    case SORTIE_SELF_CARE_STEP_KIND_LOOK_UP_REAGENTS: return ALL_REAGENTS;
    case SORTIE_SELF_CARE_STEP_KIND_LOOK_UP_POTION:
        return fight->potions[step->subject] ? FIRST_POTION_ITEM + step->subject : 0;
    case SORTIE_SELF_CARE_STEP_KIND_LOOK_UP_USABLE: return 1;
    case SORTIE_SELF_CARE_STEP_KIND_LOOK_UP_WEAPON: return step->graphic;
    case SORTIE_SELF_CARE_STEP_KIND_LOOK_UP_IN_PACK: return 1;
    default: return 0;
    }
}

static void carry_out(Fight *fight, const SortieSelfCareStep *step) {
    SortieSelfCareObservation *player = &fight->player;
    switch (step->kind) {
    case SORTIE_SELF_CARE_STEP_KIND_USE_POUCH:
        player->pouches--;
        player->paralysed = 0;
        break;
    case SORTIE_SELF_CARE_STEP_KIND_DRINK: drink(fight, step->subject); break;
    case SORTIE_SELF_CARE_STEP_KIND_BANDAGE:
        player->bandages--;
        player->bandaging = 1;
        fight->bandage_ends_ms = player->now_ms + roll(&fight->own_dice, 10000, 15000);
        break;
    case SORTIE_SELF_CARE_STEP_KIND_CAST:
        player->caster = SORTIE_SELF_CARE_CASTER_LOOP;
        fight->spell = step->subject;
        fight->cast_ends_ms = player->now_ms + CAST_MS[step->subject];
        break;
    case SORTIE_SELF_CARE_STEP_KIND_INTERRUPT: player->caster = SORTIE_SELF_CARE_CASTER_NOBODY; break;
    case SORTIE_SELF_CARE_STEP_KIND_DROP_CURSOR: player->holding_cursor = 0; break;
    case SORTIE_SELF_CARE_STEP_KIND_EQUIP:
        player->hands[0].item = step->item;
        player->hands[0].graphic = (uint32_t)step->item;
        break;
    case SORTIE_SELF_CARE_STEP_KIND_NOTICE: break;
    default: return;
    }
    note(fight, "loop", sortie_self_care_kind_name(step->kind),
         sortie_self_care_subject_name(step->kind, step->subject));
}

/* Once a frame. `fight->player` is kept up to date, so each step sees the last one's effect. */
static void run_loop(SortieSelfCare *care, Fight *fight) {
    SortieSelfCareStep step;
    do {
        check(sortie_self_care_step(care, &fight->player, &step));
        if (step.needs_answer) {
            check(sortie_self_care_answer(care, look_up(fight, &step)));
        } else {
            carry_out(fight, &step);
        }
    } while (!step.yields);
}

int main(int argc, char **argv) {
    int loop_is_on = argc == 1;
    if (!loop_is_on && (argc != 2 || strcmp(argv[1], "--off") != 0)) {
        fprintf(stderr, "usage: %s [--off]\n", argv[0]);
        return 2;
    }

    SortieSelfCareConfig config;
    check(sortie_self_care_config_default(&config));
    check(sortie_self_care_config_set(&config, "use_light_heal", 0));
    SortieSelfCare *care = malloc(sortie_self_care_size());
    check(sortie_self_care_init(care, sortie_self_care_size(), &config));

    Fight fight = {
        .player = {.health = 120, .max_health = 120, .mana = 100, .stamina = 60, .strength = 100,
                   .dexterity = 80, .bandages = 3, .pouches = 2, .has_healing_skill = 1},
        .enemy_dice = SEED, .own_dice = SEED + 1, .potions = {1, 3, 1, 1, 1, 1},
        .next_attack_ms = 5000};
    while (fight.player.now_ms < FIGHT_MS && fight.player.health > 0) {
        pass_time(&fight);
        play_player(&fight);
        play_enemy(&fight);
        if (loop_is_on && fight.player.health > 0) run_loop(care, &fight);
    }
    note(&fight, "player", fight.player.health > 0 ? "survives" : "dies", "");
    printf("%u look-ups\n", (unsigned)fight.look_ups);
    free(care);
    return 0;
}
