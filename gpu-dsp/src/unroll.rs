//! Arrays stay in registers only if every index is a constant, and the compiler unrolls few loops.

/// Runs `$body` with `$index` as each constant below 8, 16 or 32 for which the constant `$condition` holds.
macro_rules! unroll {
    (for $index:ident in ..8 where $condition:expr => $body:expr) => {
        unroll!(@each $index, $condition, $body, 0 1 2 3 4 5 6 7)
    };
    (for $index:ident in ..16 where $condition:expr => $body:expr) => {
        unroll!(@each $index, $condition, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    (for $index:ident in ..32 where $condition:expr => $body:expr) => {
        unroll!(
            @each $index, $condition, $body,
            0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31
        )
    };
    (@each $index:ident, $condition:expr, $body:expr, $($value:literal)*) => {{$({
        const $index: usize = $value;
        if const { $condition } {
            $body;
        }
    })*}};
}

pub(crate) use unroll;
