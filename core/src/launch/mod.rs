//! Launch preflight.
