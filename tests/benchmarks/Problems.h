#pragma once

namespace windfall::tests {

/// The five problems that each engine is given. SI units.
namespace problem {
inline constexpr double gravity = 9.81;
inline constexpr double peerStep = 1.0 / 60;
inline constexpr double radius = 0.25;
inline constexpr double fallTime = 2;
inline constexpr double dropHeight = 2; ///< of the ball's underside
inline constexpr double restitution = 0.8;
inline constexpr double longTime = 100;
inline constexpr double armLength = 1;  ///< of a pendulum that is let go level
inline constexpr double stiffness = 40; ///< of a spring 2 m long, on 1 kg, with no gravity
inline constexpr double stretch = 0.5;
inline constexpr int cradleBalls = 5;
inline constexpr double cradleSpeed = 2;
} // namespace problem

struct Answers {
    double fallen = 0;         ///< m, in fallTime
    double firstPeak = 0;      ///< m, of the ball's underside after one bounce
    double pendulumEnergy = 0; ///< J per kg above the lowest point, after longTime
    double springEnergy = 0;   ///< J, after longTime
    double lastBallSpeed = 0;  ///< m/s, of the cradle's far ball
};

Answers box2dAnswers();
Answers chipmunkAnswers();

} // namespace windfall::tests
