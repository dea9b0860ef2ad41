//! Bounce volleys.
