//! Settings and recipes, as plain data.

use core::ffi::c_char;

use sortie_core::Coded;
use sortie_core::self_care::{Block, Config, Reagents, SelfCareError, Setting, Spell};

use crate::boundary::{Output, OutputList, input, input_enum, input_list};
use crate::enums::{SortieFlag, SortieSelfCareBlock, SortieSelfCareSetting, SortieSelfCareSpell};
use crate::id::{input_id, padded};
use crate::status::{CallError, Failure, SortieStatus, call};

/// The length of `SortieSelfCareConfig.recipe`.
pub const SORTIE_SELF_CARE_MAX_BLOCKS: usize = 16;

/// Everything that a designer or player chooses about the loop. Fill it with
/// `sortie_self_care_config_default`, then change it directly or with the calls below.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SortieSelfCareConfig {
    /// Indexed by `SORTIE_SELF_CARE_SETTING_*`. The other entries are ignored.
    pub settings: [u32; 64],
    /// The `SORTIE_SELF_CARE_BLOCK_*` of a pass, in order. An entry of 0 is skipped.
    pub recipe: [u32; SORTIE_SELF_CARE_MAX_BLOCKS],
    /// Indexed by `SORTIE_SELF_CARE_SPELL_*`: the sum of the `SORTIE_SELF_CARE_REAGENT_*` that the
    /// spell needs. The other entries are ignored.
    pub reagents: [u32; 16],
}

/// One setting, for an options screen or a file.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SortieSelfCareSettingInfo {
    /// Which setting it is.
    pub setting: SortieSelfCareSetting,
    /// Its value in the default configuration.
    pub default_value: u32,
    /// Whether it is on (1) or off (0), and not an amount.
    pub is_switch: SortieFlag,
    /// Its fixed name, such as "heal_hits".
    pub name: [c_char; 32],
    /// What it means, in English.
    pub text: [c_char; 128],
}

/// The values in order, then zeros.
fn listed<T: Copy + Default, const N: usize>(mut values: impl Iterator<Item = T>) -> [T; N] {
    core::array::from_fn(|_| values.next().unwrap_or_default())
}

fn set_recipe(config: &mut Config, codes: &[u32]) -> Result<(), Failure> {
    let mut blocks = heapless::Vec::<Block, SORTIE_SELF_CARE_MAX_BLOCKS>::new();
    for &code in codes.iter().filter(|&&code| code != 0) {
        // There are fewer kinds of block than places.
        blocks.push(input_enum(code)?).map_err(|_| SelfCareError::RecipeRepeatsBlock)?;
    }
    Ok(config.set_recipe(&blocks)?)
}

impl SortieSelfCareConfig {
    pub(super) fn from_core(config: &Config) -> Self {
        Self {
            settings: listed(Setting::ALL.iter().map(|&setting| config.get(setting))),
            recipe: listed(config.recipe().iter().map(|block| block.code())),
            reagents: listed(Spell::ALL.iter().map(|&spell| config.reagents(spell).bits())),
        }
    }

    pub(super) fn to_core(self) -> Result<Config, Failure> {
        let mut config = Config::default();
        for (&setting, &value) in Setting::ALL.iter().zip(&self.settings) {
            config.set(setting, value)?;
        }
        for (&spell, &bits) in Spell::ALL.iter().zip(&self.reagents) {
            config.set_reagents(spell, Reagents::from_bits(bits).ok_or(CallError::UnknownValue)?);
        }
        set_recipe(&mut config, &self.recipe)?;
        Ok(config)
    }
}

unsafe fn named(name: *const c_char) -> Result<Setting, Failure> {
    let name = unsafe { input_id(name) }?;
    Ok(Setting::from_name(name).ok_or(SelfCareError::UnknownSetting)?)
}

/// Rewrites the host's configuration, unless the change is refused.
unsafe fn edit(
    config: *mut SortieSelfCareConfig,
    change: impl FnOnce(&mut Config) -> Result<(), Failure>,
) -> SortieStatus {
    call(|| {
        let mut edited = unsafe { input(config) }?.to_core()?;
        change(&mut edited)?;
        unsafe { Output::required(config) }?.write(SortieSelfCareConfig::from_core(&edited));
        Ok(())
    })
}

/// Lists every setting of the self-care loop, with its name and default.
#[unsafe(export_name = "sortie_self_care_settings_v3")]
pub unsafe extern "C" fn sortie_self_care_settings(
    items: *mut SortieSelfCareSettingInfo,
    capacity: u32,
    count: *mut u32,
) -> SortieStatus {
    call(|| {
        let list = unsafe { OutputList::new(items, capacity, count) }?;
        Ok(list.write(Setting::ALL.iter().map(|&setting| SortieSelfCareSettingInfo {
            setting: setting.code(),
            default_value: setting.default_value(),
            is_switch: setting.is_switch().into(),
            name: padded(setting.name()),
            text: padded(setting.text()),
        }))?)
    })
}

/// Writes the default settings, the full recipe and the default reagents of each spell.
#[unsafe(export_name = "sortie_self_care_config_default_v3")]
pub unsafe extern "C" fn sortie_self_care_config_default(
    config: *mut SortieSelfCareConfig,
) -> SortieStatus {
    call(|| {
        let config = unsafe { Output::required(config) }?;
        config.write(SortieSelfCareConfig::from_core(&Config::default()));
        Ok(())
    })
}

/// Reads the setting called `name`.
#[unsafe(export_name = "sortie_self_care_config_get_v3")]
pub unsafe extern "C" fn sortie_self_care_config_get(
    config: *const SortieSelfCareConfig,
    name: *const c_char,
    value: *mut u32,
) -> SortieStatus {
    call(|| {
        let (config, value) = unsafe { (input(config)?, Output::required(value)?) };
        value.write(config.to_core()?.get(unsafe { named(name) }?));
        Ok(())
    })
}

/// Changes the setting called `name`. Contradictions are left to
/// `sortie_self_care_config_validate`.
///
/// In C, `value` is wide so that a negative or huge number is refused and not wrapped.
#[unsafe(export_name = "sortie_self_care_config_set_v3")]
pub unsafe extern "C" fn sortie_self_care_config_set(
    config: *mut SortieSelfCareConfig,
    name: *const c_char,
    value: i64,
) -> SortieStatus {
    let change = |config: &mut Config| {
        let setting = unsafe { named(name) }?;
        let value = u32::try_from(value).map_err(|_| SelfCareError::SettingOutOfRange)?;
        Ok(config.set(setting, value)?)
    };
    unsafe { edit(config, change) }
}

/// Replaces the recipe: at least one block, and none twice.
#[unsafe(export_name = "sortie_self_care_config_set_recipe_v3")]
pub unsafe extern "C" fn sortie_self_care_config_set_recipe(
    config: *mut SortieSelfCareConfig,
    blocks: *const SortieSelfCareBlock,
    count: u32,
) -> SortieStatus {
    unsafe { edit(config, |config| set_recipe(config, input_list(blocks, count)?)) }
}

/// Changes what a `SORTIE_SELF_CARE_SPELL_*` needs to a sum of `SORTIE_SELF_CARE_REAGENT_*`, or 0.
#[unsafe(export_name = "sortie_self_care_config_set_reagents_v3")]
pub unsafe extern "C" fn sortie_self_care_config_set_reagents(
    config: *mut SortieSelfCareConfig,
    spell: SortieSelfCareSpell,
    reagents: u32,
) -> SortieStatus {
    let change = |config: &mut Config| {
        let reagents = Reagents::from_bits(reagents).ok_or(CallError::UnknownValue)?;
        config.set_reagents(input_enum(spell)?, reagents);
        Ok(())
    };
    unsafe { edit(config, change) }
}

/// Returns the error, if any, with which a loop would refuse this configuration.
#[unsafe(export_name = "sortie_self_care_config_validate_v3")]
pub unsafe extern "C" fn sortie_self_care_config_validate(
    config: *const SortieSelfCareConfig,
) -> SortieStatus {
    call(|| Ok(unsafe { input(config) }?.to_core()?.validate()?))
}
