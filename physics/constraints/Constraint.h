#pragma once

#include "physics/collision/Bumper.h"

#include <array>

namespace windfall::physics {

enum class Mode {
    Held,     ///< its force is whatever keeps its rate at 0
    Open,     ///< a unilateral row with no force
    Forward,  ///< a grip whose force is at its limit, against a positive rate
    Backward, ///< and against a negative rate
};

/// Names a constraint from one instant to the next.
struct ConstraintId {
    enum class Source { Link, Normal, Friction, Rolling };

    Source source = Source::Link;
    FeaturePair features; ///< of a contact
    bool onBumper = false;
    int link = 0;
    int part = 0;

    friend auto operator<=>(const ConstraintId&, const ConstraintId&) = default;
};

/// One row, and the law that its force obeys.
struct Constraint {
    using Source = ConstraintId::Source;

    ConstraintId id;
    RowKind kind = RowKind::Equality;
    Mode mode = Mode::Held;

    // A grip's limit is coefficient() × (its row's load + the forces of the constraints that press it).
    std::array<int, 2> pressedBy{-1, -1};
    double staticCoefficient = 1;
    double kineticCoefficient = 1;
    bool sliding = false; ///< a grip at its limit may also be still, where statics leaves the forces open

    bool isMotor = false; ///< it does work at its true rate, and makes no heat when it lags
    double restitution = 0;
    bool heldToTrack = false;
    bool reversed = false; ///< the track pulls
    double force = 0;      ///< over the latest impulse step

    [[nodiscard]] double coefficient() const { return sliding ? kineticCoefficient : staticCoefficient; }
    [[nodiscard]] double direction() const { return mode == Mode::Backward ? -1 : 1; }
    [[nodiscard]] bool isStill() const { return mode != Mode::Open && !sliding; }
};

/// Remembers which stretch of a track a body is on, so that a loop may cross itself.
struct TrackPlace {
    BodyPair pair;
    double course = 0; ///< rad
};

/// All that is known about what touches what.
struct Contacts {
    std::vector<Constraint> constraints{}; ///< a grip comes after those that press it
    std::vector<std::vector<int>>
        islands{};                        ///< groups of constraints that share no free body with other groups
    std::vector<BodyPair> bumpers{};      ///< that are pressed
    std::vector<ConstraintId> released{}; ///< that touched when last looked at, but bore no load
    std::vector<FeaturePair> passedOver{}; ///< where corner meets corner, the touches that were not chosen
    std::vector<TrackPlace> trackPlaces{};

    [[nodiscard]] const Constraint* find(const ConstraintId& id) const;
    /// Drops the open constraints, and the grips that only they press.
    void dropOpen();
};

std::vector<Bumper> bumpersOf(const Model& model, const Instant& instant, const Contacts& contacts);
Row rowOf(const Model& model, const Instant& instant, const Constraint& constraint,
          std::span<const Bumper> bumpers);
void computeRows(const Model& model, const Instant& instant, std::span<const Constraint> constraints,
                 std::span<const Bumper> bumpers, std::vector<Row>& rows);

/// The part of a row's rate that free bodies do not make. A force f in the row brings in the power −f × this.
double drivenRate(const Model& model, const Instant& instant, const Row& row);
/// How much a unit impulse in one row changes the rate of another.
double coupling(const Model& model, const Row& first, const Row& second);
void applyImpulse(const Model& model, const Row& row, double impulse, Instant& instant);
/// Moves the bodies as an impulse would speed them up. Call Model::complete() afterwards.
void applyShift(const Model& model, const Row& row, double shift, Instant& instant);
void addLoads(const Model& model, const Instant& instant, const Constraint& constraint, const Row& row,
              double force, Loads& loads);

} // namespace windfall::physics
