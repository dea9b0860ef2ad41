//! What can be wrong with a volley.

use crate::coded_enum;

coded_enum! {
    /// Why a volley's call was refused. Nothing has changed.
    pub error VolleyError {
        UnknownKey = 600, "volley_unknown_key", "Volleys have no such tuning key.";
        RetiredKey = 601, "volley_retired_key", "This tuning key is retired.";
        BadSpeed = 602, "volley_bad_speed", "A speed or a speed factor must be from 0.001 to 1,000,000. There is no fixed flight time to fall back on.";
        BadTuning = 603, "volley_bad_tuning", "A distance, a distance factor or a delay must be from 0 to 1,000,000.";
        BadPoint = 604, "volley_bad_point", "A coordinate is not finite, or is beyond 10^9 m.";
        BadTime = 605, "volley_bad_time", "A time is not finite, or a start is beyond 10^10 s.";
        BadRadius = 606, "volley_bad_radius", "A blast radius must be from 0 to 10^9 m.";
        TooManyBombs = 607, "volley_too_many_bombs", "A volley has at most three bombs.";
        TooManyBounces = 608, "volley_too_many_bounces", "A bomb bounces at most twice.";
        NoSuchBomb = 609, "volley_no_such_bomb", "The volley has no such bomb.";
        ForeignExplosion = 610, "volley_foreign_explosion", "The explosion belongs to another volley.";
        HitListFull = 611, "volley_hit_list_full", "The hit list has no room for every enemy in this explosion, so none was hit.";
    }
}

coded_enum! {
    /// Tuning that works but will feel wrong. Each number is one bit.
    pub enum VolleyWarning {
        SlowBounce = 1, "slow_bounce", "The first bounce is slower than the throw, which players feel as slowing down.";
    }
}
