//! Every export, with the kind of each argument. A test holds the list to the header.

use std::ffi::{CStr, c_char};

use sortie_ffi::status::*;
use sortie_ffi::{battle::*, check::*, content::*, launch::*, save::*, self_care::*};
use sortie_ffi::{keeper::*, keeping::*, session::*, version::*, volley::*};

use super::arguments::Call;

pub type Export = fn(&mut Call<'_>) -> SortieStatus;

macro_rules! exports {
    ($($reply:ident { $($name:ident($($argument:ident),*),)* })*) => {
        // The size and name queries are safe functions.
        #[allow(unused_unsafe)]
        pub static EXPORTS: &[(&str, Export)] = &[$($(
            (stringify!($name), |_call| $reply(unsafe { $name($(_call.$argument()),*) }),),
        )*)*];
    };
}

fn status(status: SortieStatus) -> SortieStatus {
    status
}

fn number(_: u32) -> SortieStatus {
    SORTIE_OK
}

fn text(text: *const c_char) -> SortieStatus {
    assert!(text.is_null() || unsafe { CStr::from_ptr(text) }.to_str().is_ok());
    SORTIE_OK
}

exports! {
    status {
        sortie_kingdom_init(vacant, length, content, number),
        sortie_kingdom_size_for(content, file, length, output),
        sortie_save_max_size_for(content, file, length, output),
        sortie_provision(state, content, now, small, text, small),
        sortie_set_advance(state, content, now, small, small),
        sortie_grant_xp(state, content, now, small, number),
        sortie_provisions(state, content, small, output),
        sortie_progress(state, content, small, text, output),
        sortie_kills(state, content, small, outputs, length, count),
        sortie_kills_of(state, content, small, text, output),
        sortie_recruit(state, content, now, small, input),
        sortie_dismiss(state, content, now, small),
        sortie_dispatch(state, content, now, small, text),
        sortie_recall(state, content, now, small),
        sortie_set_level(state, content, now, small, small),
        sortie_set_modifiers(state, content, now, small, input),
        sortie_equip(state, content, now, small, input),
        sortie_waive(state, content, now, text),
        sortie_collect(state, content, now, small, optional_output),
        sortie_collect_for_host(state, content, now, small, optional_output),
        sortie_last_receipt(state, small, output),
        sortie_receipt_items(state, content, number, outputs, length, count),
        sortie_feed(state, content, now, small, text),
        sortie_feed_from_host(state, content, now, small, text),
        sortie_grant(state, content, number, inputs, length),
        sortie_spend(state, content, number, inputs, length),
        sortie_bag(state, content, outputs, length, count),
        sortie_sack(state, content, small, outputs, length, count),
        sortie_kept_items(state, outputs, length, count),
        sortie_forecast(state, content, small, output),
        sortie_forecast_yield(state, content, small, text, span, output),
        sortie_forecast_yield_itemized(state, content, small, text, span, output, outputs, length, count),
        sortie_forecast_skip(state, content, small, span, output),
        sortie_forecast_skip_itemized(state, content, small, span, output, outputs, length, count),
        sortie_history(state, content, outputs, length, count),
        sortie_warrior_history(state, content, small, outputs, length, count),
        sortie_summary(state, output),
        sortie_ledger(state, output),
        sortie_is_waived(state, content, text, output),
        sortie_digest(state, content, output),
        sortie_peek(state, content, output),
        sortie_peek_items(state, content, outputs, length, count),
        sortie_acknowledge(state, number),
        sortie_settle(state, content, now, optional_output),
        sortie_settle_warrior(state, content, now, small, optional_output),
        sortie_settle_itemized(state, content, now, optional_output, outputs, length, count),
        sortie_skip(state, content, now, span, optional_output),
        sortie_rebase_clock(state, content, number),
        sortie_snapshot(state, content, small, output),
        sortie_content_open(vacant, length, file, length),
        sortie_content_builtin(vacant, length),
        sortie_content_info(content, output),
        sortie_content_dungeon(content, text, output),
        sortie_content_dungeon_at(content, small, output),
        sortie_content_monster(content, text, output),
        sortie_content_monster_at(content, small, output),
        sortie_content_item(content, text, output),
        sortie_content_item_at(content, small, output),
        sortie_content_stage(content, small, output),
        sortie_content_element_at(content, small, output),
        sortie_content_affinity_percent(content, text, text, output),
        sortie_content_dungeon_after(content, text, output),
        sortie_content_conquests(content, text, small, outputs, length, count),
        sortie_content_drops(content, text, outputs, length, count),
        sortie_content_levels(content, outputs, length, count),
        sortie_content_level(content, small, output),
        sortie_content_events(content, outputs, length, count),
        sortie_content_current_event(content, number, output),
        sortie_record_host_data(state, file, length, small),
        sortie_supersede(state, file, length),
        sortie_save(state, content, outputs, length, count),
        sortie_load(state, content, file, length, optional_output),
        sortie_save_adjustments(content, file, length, outputs, length, count),
        sortie_save_info(file, length, output),
        sortie_save_with(state, content, file, length, outputs, length, count),
        sortie_save_host_data(file, length, outputs, length, count),
        sortie_save_check(content, file, length),
        sortie_save_compare(file, length, file, length, output),
        sortie_is_new(state, output),
        sortie_bench(state, content, now, small, outputs, length, count),
        sortie_unbench(state, content, now, small, file, length),
        sortie_unbench_accepting_loss(state, content, now, small, file, length),
        sortie_bench_adjustments(content, small, file, length, outputs, length, count),
        sortie_content_argument_range(content, small, output),
        sortie_keeper_init(vacant, length),
        sortie_keeper_start(state, small, output),
        sortie_keeper_save(state, content, file, length, output),
        sortie_keeper_replace(state, content, file, length, file, length, small, output),
        sortie_keeper_answer(state, content, small, file, length, output),
        sortie_session_init(vacant, length),
        sortie_session_begin(state, state, content, input, small, output, optional_output),
        sortie_session_answer(state, state, content, input, small, file, length, output, optional_output),
        sortie_session_now(state, state, input, output),
        sortie_check_parse(text, optional_text, output),
        sortie_check_error_column(text, output),
        sortie_check_chance(input, optional_input, output),
        sortie_check_roll(input, optional_input, input, output),
        sortie_check_resolve(input, optional_input, inputs, length, output),
        sortie_check_line(input, optional_text, optional_text, optional_text, outputs, length, count),
        sortie_check_text(input, text, optional_text, optional_text, outputs, length, count),
        sortie_briefing_init(vacant, length),
        sortie_briefing_summary(state, output),
        sortie_briefing_receipt(state, output),
        sortie_briefing_reasons(state, outputs, length, count),
        sortie_briefing_penalties(state, outputs, length, count),
        sortie_briefing_consumables(state, outputs, length, count),
        sortie_briefing_loot(state, outputs, length, count),
        sortie_briefing_contributions(state, outputs, length, count),
        sortie_briefing_context(state, text, outputs, length, count),
        sortie_catalogue(content, small, outputs, length, count),
        sortie_catalogue_entry(content, small, text, output),
        sortie_briefing_seal(state, key, length, outputs, length, count),
        sortie_plan_open(state, key, length, file, length),
        sortie_launch(state, content, now, key, length, file, length, input, inputs, length, optional_input, optional_output),
        sortie_return_to_hub(state, content, now, small),
        sortie_operation_ticket(state, content, small, output),
        sortie_loadout_gear(content, input, small, output),
        sortie_preflight(state, state, content, now, input, inputs, length, inputs, length, inputs, length),
        sortie_briefing_refuse(state, text, text, text),
        sortie_self_care_settings(outputs, length, count),
        sortie_self_care_config_default(output),
        sortie_self_care_config_get(input, text, output),
        sortie_self_care_config_set(input, text, signed),
        sortie_self_care_config_set_recipe(input, inputs, length),
        sortie_self_care_config_set_reagents(input, small, small),
        sortie_self_care_config_validate(input),
        sortie_self_care_init(vacant, length, input),
        sortie_self_care_config(state, output),
        sortie_self_care_configure(state, input),
        sortie_self_care_restart(state),
        sortie_self_care_step(state, input, output),
        sortie_self_care_answer(state, number),
        sortie_self_care_reagents_refused(state),
        sortie_self_care_remembered_weapon(state, output),
        sortie_self_care_remember_weapon(state, input),
        sortie_volley_init(vacant, length, input, optional_input),
        sortie_volley_throw(state, input),
        sortie_volley_explosions(state, outputs, length, count),
        sortie_volley_poll(state, real, outputs, length, count),
        sortie_volley_strike(state, input, inputs, length, outputs, length, count),
        sortie_volley_place(state, small, real, output),
        sortie_volley_info(state, output),
        sortie_volley_tuning_default(output),
        sortie_volley_tuning_set(input, text, real),
        sortie_volley_tuning_warnings(input, output),
    }
    number {
        sortie_kingdom_size(),
        sortie_content_size(small),
        sortie_content_builtin_size(),
        sortie_save_max_size(),
        sortie_abi_version(),
        sortie_features(),
        sortie_briefing_size(),
        sortie_keeper_size(),
        sortie_session_size(),
        sortie_self_care_size(),
        sortie_volley_size(small),
    }
    text {
        sortie_status_name(small),
        sortie_status_text(small),
        sortie_self_care_kind_name(small),
        sortie_self_care_subject_name(small, small),
        sortie_self_care_subject_text(small, small),
        sortie_volley_replacement_key(optional_text),
    }
}
