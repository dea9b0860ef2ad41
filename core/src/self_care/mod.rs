//! The self-care loop.
