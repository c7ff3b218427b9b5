//! One section of a filter, as two running sums in a feedback loop:
//!
//! ```text
//! high   = input - stiffness * level - damping * slope
//! output = mix[0] * high + mix[1] * slope + mix[2] * level
//! level += slope
//! slope += high
//! ```
//!
//! A direct form holds a low corner as the small difference of coefficients near 2 and 1. These coefficients are
//! small themselves, so `f32` keeps their precision, and a high-pass takes four operations.

/// Which operations a section needs. The numbers are those of cuda/cascade.cuh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The output is `high`, which is added straight to `level`. There is no `slope`.
    FirstOrderHighPass = 1,
    /// The output is `high`.
    HighPass = 2,
    General = 3,
}

#[derive(Clone, Copy, Debug)]
pub struct Section<R> {
    pub form: Form,
    pub stiffness: R,
    pub damping: R,
    /// The `level` at which a constant input of 1 leaves it.
    pub rest_level: R,
    pub mix: [R; 3],
}

/// States below this are set to zero after each tile, here and in cuda/cascade.cuh. In silence they would decay to subnormal numbers, which
/// slow many CPUs tenfold.
pub const NEGLIGIBLE: f64 = 1e-25;

impl Section<f64> {
    /// The bilinear transform of `s / (s + corner)`.
    pub fn first_order_high_pass(corner: f64) -> Self {
        let gain = (1.0 + corner).recip();
        Self::new(Form::FirstOrderHighPass, 2.0 * corner * gain, 0.0, [gain, 0.0, 0.0])
    }

    /// That of `s² / (s² + a s + b)`.
    pub fn high_pass([a, b]: [f64; 2]) -> Self {
        Self {
            form: Form::HighPass,
            mix: [(1.0 + a + b).recip(), 0.0, 0.0],
            ..Self::general([0.0; 2], [a, b])
        }
    }

    /// That of `(c s + d) / (s² + a s + b)`.
    pub fn general([c, d]: [f64; 2], [a, b]: [f64; 2]) -> Self {
        let in_powers_of_z_less_one =
            |x: f64, y: f64| [x + y, 2.0 * x + 4.0 * y, 4.0 * y].map(|c| c / (1.0 + a + b));
        let [_, damping, stiffness] = in_powers_of_z_less_one(a, b);
        Self::new(Form::General, stiffness, damping, in_powers_of_z_less_one(c, d))
    }

    fn new(form: Form, stiffness: f64, damping: f64, mix: [f64; 3]) -> Self {
        Self { form, stiffness, damping, rest_level: stiffness.recip(), mix }
    }

    /// A high-pass skips its mix, which saves a multiplication for each sample.
    pub fn gain_left_out(&self) -> f64 {
        if self.form == Form::General { 1.0 } else { self.mix[0] }
    }

    /// The samples in which its slowest pole decays by a factor of e.
    pub fn time_constant(&self) -> f64 {
        let Self { stiffness, damping, .. } = *self;
        let discriminant = damping * damping - 4.0 * stiffness;
        let radius = match self.form {
            Form::FirstOrderHighPass => (1.0 - stiffness).abs(),
            _ if discriminant < 0.0 => (1.0 - damping + stiffness).max(0.0).sqrt(),
            _ => (1.0 - damping / 2.0).abs() + discriminant.sqrt() / 2.0,
        };
        -libm::log(radius).recip()
    }

    /// Whether full-scale `i16` signals stay within the promised error in `f32`. The limits are measured ones.
    pub fn suits_f32(&self) -> bool {
        let (Self { stiffness, damping, .. }, time_constant) = (*self, self.time_constant());
        // Rounding errors add up for as long as a section rings, and most where it passes their mean.
        let rings_briefly = match self.form {
            Form::FirstOrderHighPass => time_constant <= 35.0,
            Form::HighPass => time_constant <= 85.0 && stiffness >= 9e-4,
            Form::General if self.mix[2] == 0.0 => time_constant <= 20.0,
            Form::General => time_constant <= 10.0,
        };
        // A sharp resonance, or one near half the sample rate, magnifies the rounding of its coefficients.
        rings_briefly && time_constant * stiffness <= 8.0 && 4.0 - 2.0 * damping + stiffness >= 0.6
    }

    pub fn map<R>(&self, convert: impl Fn(f64) -> R) -> Section<R> {
        let [stiffness, damping, rest_level] = [self.stiffness, self.damping, self.rest_level].map(&convert);
        Section { form: self.form, stiffness, damping, rest_level, mix: self.mix.map(convert) }
    }
}
