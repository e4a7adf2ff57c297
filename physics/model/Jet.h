#pragma once

namespace windfall::physics {

/// A value with its first two derivatives in time.
struct Jet {
    double value = 0;
    double rate = 0;
    double acceleration = 0;

    [[nodiscard]] bool isConstant() const { return rate == 0 && acceleration == 0; }

    /// The chain rule, from a function's result, slope and bend (its two derivatives) at `value`.
    [[nodiscard]] Jet through(double result, double slope, double bend) const {
        if (isConstant()) {
            return {result};
        }
        return {result, slope * rate, slope * acceleration + bend * rate * rate};
    }

    friend Jet operator+(Jet a, Jet b) {
        return {a.value + b.value, a.rate + b.rate, a.acceleration + b.acceleration};
    }
    friend Jet operator-(Jet a) { return {-a.value, -a.rate, -a.acceleration}; }
    friend Jet operator-(Jet a, Jet b) { return a + -b; }
    friend Jet operator*(Jet a, Jet b) {
        return {a.value * b.value, a.rate * b.value + a.value * b.rate,
                a.acceleration * b.value + 2 * a.rate * b.rate + a.value * b.acceleration};
    }
    friend Jet operator/(Jet a, Jet b) {
        const double quotient = a.value / b.value;
        const double change = (a.rate - quotient * b.rate) / b.value;
        return {quotient, change,
                (a.acceleration - 2 * change * b.rate - quotient * b.acceleration) / b.value};
    }
};

} // namespace windfall::physics
