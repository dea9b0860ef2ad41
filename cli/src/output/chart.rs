//! The parts of a page's charts, as inline SVG.
//!
//! Places along the width are percentages and colours are CSS classes, so a chart fits any window
//! without shrinking its text and follows the reader's light or dark scheme.

use maud::{Markup, html};

use crate::powers;
use crate::wording::{amount, large};

const MOST_TICKS: usize = 7;
/// The class of each series that a chart can tell apart.
pub const SERIES: [&str; 4] = ["first", "second", "third", "fourth"];

/// An axis that starts and ends on a tick.
pub struct Axis {
    ticks: Vec<f64>,
    is_logarithmic: bool,
}

impl Axis {
    /// Logarithmic. Covers the positive `values` with a run of `ladder`, carried on by tens where it is short.
    pub fn over(values: impl Iterator<Item = f64> + Clone, ladder: &[f64]) -> Self {
        let values = values.filter(|&value| value > 0.0);
        let low = values.clone().reduce(f64::min).unwrap_or(ladder[0]);
        let high = values.fold(low, f64::max);
        let mut ticks = ladder.to_vec();
        while ticks[0] > low {
            ticks.insert(0, ticks[0] / 10.0);
        }
        while ticks[ticks.len() - 1] <= high {
            ticks.push(ticks[ticks.len() - 1] * 10.0);
        }
        ticks.truncate(ticks.partition_point(|&tick| tick <= high) + 1);
        ticks.drain(..ticks.partition_point(|&tick| tick <= low) - 1);
        Self { ticks, is_logarithmic: true }
    }

    /// From 0 to `high` or a little over, in round and whole steps.
    pub fn linear(high: f64) -> Self {
        let least = (high / (MOST_TICKS - 1) as f64).max(1.0);
        let power = 10f64.powf(least.log10().floor());
        let step = [1.0, 2.0, 5.0].map(|it| it * power).into_iter().find(|&it| it >= least);
        let step = step.unwrap_or(10.0 * power);
        let ticks = (0..=(high / step).ceil().max(1.0) as u32).map(|it| f64::from(it) * step);
        Self { ticks: ticks.collect(), is_logarithmic: false }
    }

    /// From 0 to 1. Zero, which has no logarithm, sits at the start.
    pub fn place(&self, value: f64) -> f64 {
        let (low, high) = (self.ticks[0], self.ticks[self.ticks.len() - 1]);
        if self.is_logarithmic {
            (value.max(low) / low).ln() / (high / low).ln()
        } else {
            value / high
        }
    }

    pub fn labelled(&self) -> impl Iterator<Item = f64> {
        self.ticks.iter().copied().step_by(self.ticks.len().div_ceil(MOST_TICKS))
    }
}

/// A dot: `x` from 0 to 1 across the chart, `y` in pixels down it.
pub struct Point {
    pub x: f64,
    pub y: f64,
    pub tip: String,
}

pub fn across(fraction: f64) -> String {
    format!("{:.2}%", fraction * 100.0)
}

fn pixels(y: f64) -> String {
    format!("{y:.1}")
}

/// Dots joined by lines.
pub fn series(class: &str, radius: f64, points: impl Iterator<Item = Point>) -> Markup {
    let points: Vec<_> = points.collect();
    html! {
        g class=(class) {
            @for (from, to) in points.iter().zip(points.iter().skip(1)) {
                line x1=(across(from.x)) y1=(pixels(from.y)) x2=(across(to.x)) y2=(pixels(to.y)) {}
            }
            @for point in &points {
                circle cx=(across(point.x)) cy=(pixels(point.y)) r=(radius) { title { (point.tip) } }
            }
        }
    }
}

pub fn gridline(y: f64, label: &str) -> Markup {
    html! {
        line.grid x1="0" x2="100%" y1=(pixels(y)) y2=(pixels(y)) {}
        text.side x="-8" y=(pixels(y)) { (label) }
    }
}

/// Names a chart's series in order, and the old one if there is one.
pub fn key(series: &[&str], old: Option<&str>) -> Markup {
    html! {
        p.key {
            @for (class, name) in SERIES.iter().zip(series) { span class=(class) { (name) } }
            @if let Some(name) = old { span.old { (name) } }
        }
    }
}

/// A round number in few letters.
pub fn short(tick: f64) -> String {
    let exponent = (tick.log10() + 1e-9).floor() as i32;
    match exponent {
        3..=14 => {
            let thousands = exponent / 3;
            amount(tick / 1000f64.powi(thousands)) + ["k", "M", "B", "T"][thousands as usize - 1]
        }
        _ if tick == 0.0 || (-2..=2).contains(&exponent) => amount(tick),
        _ => format!("{tick:.0e}"),
    }
}

/// One series of [`lines`]: its class, and each point's x and y.
pub type Line = (&'static str, Vec<(f64, f64)>);

/// How a chart's values go up its side.
#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    Linear,
    Logarithmic,
    /// Likewise, for values that are given as powers of ten.
    Powers,
}

/// Something that happened at an x: a rule across the chart or, with a y, a ring.
pub struct Mark {
    pub class: &'static str,
    pub x: f64,
    pub y: Option<f64>,
    pub tip: String,
}

/// `y_name` by `x_name`, under that heading.
pub fn lines(y_name: &str, x_name: &str, lines: &[Line], marks: &[Mark], scale: Scale) -> Markup {
    const HEIGHT: f64 = 200.0;
    /// More would not be told apart.
    const MOST_POINTS: usize = 300;
    let points = || lines.iter().flat_map(|line| &line.1);
    let x_axis = Axis::linear(points().map(|point| point.0).fold(0.0, f64::max));
    let values = points().map(|point| point.1);
    let y_axis = match scale {
        Scale::Logarithmic => Axis::over(values, &[1.0]),
        Scale::Linear | Scale::Powers => Axis::linear(values.fold(0.0, f64::max)),
    };
    let y = |value: f64| HEIGHT * (1.0 - y_axis.place(value.max(0.0)));
    let point = |&(x, value): &(f64, f64)| {
        let shown =
            if scale == Scale::Powers { large(powers::amount(value)) } else { amount(value) };
        let tip = format!("{y_name} {shown} at {x_name} {}", amount(x));
        Point { x: x_axis.place(x), y: y(value), tip }
    };
    let label = |tick: f64| match scale {
        Scale::Powers if y_axis.place(15.0) > 1.0 => short(10f64.powf(tick)),
        Scale::Powers if tick > 0.0 => format!("1e{tick}"),
        Scale::Powers => "1".into(),
        _ => short(tick),
    };
    let title = format!("{y_name} by {x_name}");
    html! {
        figure {
            h3 { (title) @if scale != Scale::Linear { span.muted { ", logarithmic" } } }
            .plot.powers[scale == Scale::Powers] { svg height=(HEIGHT + 22.0) role="img" aria-label=(title) {
                @for tick in y_axis.labelled() { (gridline(y(tick), &label(tick))) }
                @for tick in x_axis.labelled() {
                    text x=(across(x_axis.place(tick))) y=(HEIGHT + 17.0) { (short(tick)) }
                }
                @for mark in marks.iter().step_by(marks.len().div_ceil(2 * MOST_POINTS) | 1) {
                    @let x = across(x_axis.place(mark.x));
                    @if let Some(value) = mark.y {
                        circle.ring.(mark.class) cx=(x) cy=(pixels(y(value))) r="3.5" { title { (mark.tip) } }
                    } @else {
                        line.mark.(mark.class) x1=(x) x2=(x) y1="0" y2=(HEIGHT) { title { (mark.tip) } }
                    }
                }
                @for (class, points) in lines {
                    @let stride = points.len().div_ceil(MOST_POINTS).max(1);
                    @let radius = if points.len() > 40 { 1.2 } else { 2.5 };
                    (series(class, radius, points.iter().rev().step_by(stride).map(point)))
                }
            } }
        }
    }
}
