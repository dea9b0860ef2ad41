//! `sortie volley`.

use std::io::Write;

use serde_json::json;
use sortie_core::Coded;
use sortie_core::volley::{Bomb, MAX_BOUNCES, Point, Tuning, Volley, VolleyKey};

use super::assignment::assignment;
use crate::failure::Failure;

/// Throw one bomb, and show when and where it explodes.
#[derive(clap::Args)]
pub struct Arguments {
    /// The length of the throw, in metres.
    #[arg(long, value_name = "METRES", allow_negative_numbers = true)]
    distance: f64,
    /// How often the bomb bounces: 0, 1 or 2.
    #[arg(long, value_name = "N", default_value_t = MAX_BOUNCES)]
    bounces: u32,
    /// A tuning value, such as bounce_speed_mps=16. May be repeated.
    #[arg(long = "tune", value_name = "KEY=VALUE", value_parser = assignment::<f64>)]
    tunings: Vec<(String, f64)>,
    /// Print one JSON object.
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let tuning = tuned(&arguments.tunings)?;
    let mut volley = Volley::new(1, tuning, arguments.bounces, 0.0)
        .map_err(|error| Failure::input(format!("--bounces: {error}")))?;
    if arguments.distance < 0.0 {
        return Err(Failure::input("--distance: A throw's length cannot be negative."));
    }
    volley
        .throw(Bomb::new(Point::default(), Point::new(arguments.distance, 0.0, 0.0), 0.0))
        .map_err(|error| Failure::input(format!("--distance: {error}")))?;
    for warning in tuning.warnings() {
        // A closed stderr is no reason to withhold the result.
        let _ = writeln!(anstream::stderr(), "warning: {}", warning.text());
    }

    if arguments.json {
        let explosions: Vec<_> = volley
            .explosions()
            .map(|at| json!({"time_s": at.time_s, "distance": at.position.x, "bounce": at.bounce}))
            .collect();
        writeln!(out, "{}", json!({ "explosions": explosions }))?;
    } else {
        writeln!(out, "bounce  time (s)  distance (m)")?;
        for at in volley.explosions() {
            writeln!(out, "{:>6}  {:>8.3}  {:>12.3}", at.bounce, at.time_s, at.position.x)?;
        }
    }
    Ok(())
}

fn tuned(assignments: &[(String, f64)]) -> Result<Tuning, Failure> {
    let mut tuning = Tuning::default();
    for (name, value) in assignments {
        let key = VolleyKey::parse(name)
            .map_err(|error| Failure::input(format!("--tune {name}: {error} {}", advice(name))))?;
        tuning
            .set(key, *value)
            .map_err(|error| Failure::input(format!("--tune {name}: {error}")))?;
    }
    Ok(tuning)
}

fn advice(name: &str) -> String {
    match VolleyKey::replacement(name) {
        Some(key) => format!("Use {}.", key.name()),
        None => {
            let names: Vec<_> = VolleyKey::ALL.iter().map(|key| key.name()).collect();
            format!("The keys are {}.", names.join(", "))
        }
    }
}
