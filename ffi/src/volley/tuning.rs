//! A volley's tuning.

use core::ffi::c_char;

use sortie_core::Coded;
use sortie_core::volley::{Tuning, VolleyKey};

use crate::boundary::{Output, input};
use crate::id::input_id;
use crate::status::{Failure, SortieStatus, call};

/// A volley's tuning. Start from `sortie_volley_tuning_default`. A field's name is its key.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SortieVolleyTuning {
    /// The speed of the throw.
    pub throw_speed_mps: f64,
    /// The length of the first bounce.
    pub bounce_distance_m: f64,
    /// The length of a bounce over that of the one before.
    pub bounce_distance_factor: f64,
    /// The speed of the first bounce.
    pub bounce_speed_mps: f64,
    /// The speed of a bounce over that of the one before.
    pub bounce_speed_factor: f64,
    /// The rest before each bounce.
    pub bounce_delay_s: f64,
}

impl SortieVolleyTuning {
    fn fields(&mut self) -> [(VolleyKey, &mut f64); 6] {
        [
            (VolleyKey::ThrowSpeed, &mut self.throw_speed_mps),
            (VolleyKey::BounceDistance, &mut self.bounce_distance_m),
            (VolleyKey::BounceDistanceFactor, &mut self.bounce_distance_factor),
            (VolleyKey::BounceSpeed, &mut self.bounce_speed_mps),
            (VolleyKey::BounceSpeedFactor, &mut self.bounce_speed_factor),
            (VolleyKey::BounceDelay, &mut self.bounce_delay_s),
        ]
    }

    fn new(tuning: Tuning) -> Self {
        let mut written = Self::default();
        written.fields().into_iter().for_each(|(key, field)| *field = tuning.get(key));
        written
    }

    pub(super) fn read(mut self) -> Result<Tuning, Failure> {
        let mut tuning = Tuning::default();
        self.fields().into_iter().try_for_each(|(key, field)| tuning.set(key, *field))?;
        Ok(tuning)
    }
}

/// Writes the default tuning.
#[unsafe(export_name = "sortie_volley_tuning_default_v3")]
pub unsafe extern "C" fn sortie_volley_tuning_default(
    tuning: *mut SortieVolleyTuning,
) -> SortieStatus {
    call(|| {
        unsafe { Output::required(tuning) }?.write(SortieVolleyTuning::new(Tuning::default()));
        Ok(())
    })
}

/// Sets one value by its key, as read from a data file. A retired or unknown key is an error, and
/// `sortie_volley_replacement_key` says what to use.
#[unsafe(export_name = "sortie_volley_tuning_set_v3")]
pub unsafe extern "C" fn sortie_volley_tuning_set(
    tuning: *mut SortieVolleyTuning,
    key: *const c_char,
    value: f64,
) -> SortieStatus {
    call(|| {
        let (output, key) = unsafe { (Output::required(tuning)?, input_id(key)?) };
        let mut tuning = unsafe { input(tuning) }?.read()?;
        tuning.set(VolleyKey::parse(key)?, value)?;
        output.write(SortieVolleyTuning::new(tuning));
        Ok(())
    })
}

/// Checks a tuning, and writes its `SORTIE_VOLLEY_WARNING_*` bits. Ask once every key is set.
#[unsafe(export_name = "sortie_volley_tuning_warnings_v3")]
pub unsafe extern "C" fn sortie_volley_tuning_warnings(
    tuning: *const SortieVolleyTuning,
    warnings: *mut u32,
) -> SortieStatus {
    call(|| {
        let (tuning, output) = unsafe { (input(tuning)?.read()?, Output::required(warnings)?) };
        output.write(tuning.warnings().fold(0, |bits, warning| bits | warning.code()));
        Ok(())
    })
}

/// The key that took over from a retired one, or else one that is spelt much like `key`, or else an
/// empty text.
///
/// In C, it is never null, and the library owns the text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sortie_volley_replacement_key(key: *const c_char) -> *const c_char {
    let found = unsafe { input_id(key) }.ok().and_then(VolleyKey::replacement);
    let label = VolleyKey::LABELS.iter().find(|label| Some(label.code) == found.map(Coded::code));
    label.map_or(c"", |label| label.name).as_ptr()
}
