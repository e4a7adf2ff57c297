#include "physics/run/Fit.h"

#include "physics/collision/BroadPhase.h"
#include "physics/collision/Overlap.h"
#include "physics/constraints/Gather.h"
#include "physics/exact/ModeSearch.h"
#include "physics/exact/SequentialImpulses.h"
#include "physics/model/Error.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// The overlaps, and near overlaps, of every rigid pair.
std::vector<Overlap> rigidOverlaps(const Model& model, const Instant& instant, double distance) {
    std::vector<Overlap> all;
    const std::vector<double> travel(model.bodies.size(), distance / 2);
    for (const BodyPair pair : nearPairs(model, instant, travel)) {
        if (!model.surface(pair.a, pair.b).isBumper()) {
            std::ranges::copy(overlapsOf(model, instant, pair, distance), std::back_inserter(all));
        }
    }
    return all;
}

/// Everything that positions must obey, and the worst breach of it.
struct Misfit {
    std::vector<Constraint> constraints;
    std::vector<Row> rows;
    double worst = 0; ///< m
    std::optional<Error> complaint;

    Misfit(const Model& model, const Instant& instant, double lookAhead) {
        for (const auto& link : model.links) {
            addLink(model, instant, *link);
        }
        for (const Overlap& overlap : rigidOverlaps(model, instant, lookAhead)) {
            const FeaturePair& features = overlap.touch.features;
            if (add(RowKind::Unilateral, normalRow(instant, overlap.touch),
                    touchTolerance(model, instant, features))) {
                const std::string& first = model.bodies[features.bodyA].id;
                complaint.emplace(
                    first, Message{TRANSLATABLE("physics",
                                                "“%1” and “%2” overlap, and there is no room to part them."),
                                   {first, model.bodies[features.bodyB].id}});
            }
        }
    }

    void addLink(const Model& model, const Instant& instant, const Link& link) {
        for (int part = 0; part < std::ssize(link.parts); ++part) {
            const RowKind kind = link.parts[part].kind;
            const Row row = link.row(part, instant);
            // A motor fixes a speed and not a position. A link between fixed things moves nothing.
            const bool applies = kind != RowKind::Grip && link.parts[part].force != ForceKind::Motor &&
                                 coupling(model, row, row) > 0;
            if (applies && add(kind, row, tautTolerance(row))) {
                complaint.emplace(
                    link.id,
                    Message{TRANSLATABLE("physics", "The bodies cannot be placed so that this link fits.")});
            }
        }
    }

    /// Returns whether it is the worst so far.
    bool add(RowKind kind, const Row& row, double tolerance) {
        constraints.push_back({.id = {},
                               .kind = kind,
                               .mode = kind == RowKind::Unilateral && row.gap > 0 ? Mode::Open : Mode::Held});
        rows.push_back(row);
        const double breach = kind == RowKind::Equality ? std::abs(row.gap) : -row.gap;
        const bool isWorst = breach > std::max(worst, tolerance);
        worst = isWorst ? breach : worst;
        return isWorst;
    }
};

bool shiftExactly(const Model& model, const Misfit& misfit, Instant& instant) {
    std::vector<double> gaps(misfit.rows.size());
    std::ranges::transform(misfit.rows, gaps.begin(), &Row::gap);
    ForceProblem problem;
    for (const Island& island : islandsOf(model, misfit.rows)) {
        if (island.size() > ForceProblem::mostRows) {
            return false;
        }
        problem.load(model, misfit.constraints, misfit.rows, gaps, island);
        if (!findModes(problem)) {
            return false;
        }
        for (int row = 0; row < problem.size; ++row) {
            applyShift(model, misfit.rows[island[row]], problem.trueForce(row), instant);
        }
    }
    return true;
}

/// The rows hold only for small turns, and only for moves of about the size of the misfit.
void moveTowards(const Model& model, const Instant& goal, double misfit, Instant& instant) {
    constexpr double mostTurn = 0.2; // rad
    const double mostMove = 20 * misfit;
    double share = 1;
    for (const int body : model.freeBodies) {
        share = std::min({share, mostTurn / std::abs(goal.bodies[body].angle - instant.bodies[body].angle),
                          mostMove / length(goal.bodies[body].position - instant.bodies[body].position)});
    }
    for (const int body : model.freeBodies) {
        instant.bodies[body].position += share * (goal.bodies[body].position - instant.bodies[body].position);
        instant.bodies[body].angle += share * (goal.bodies[body].angle - instant.bodies[body].angle);
    }
    model.complete(instant);
}

} // namespace

void refuseDeepOverlaps(const Model& model, const Instant& instant) {
    for (const Overlap& overlap : rigidOverlaps(model, instant, 0)) {
        const BodyPair pair = overlap.touch.features.bodies();
        const Body& first = model.bodies[pair.a];
        const Body& second = model.bodies[pair.b];
        if (-overlap.touch.gap > std::min(first.shape.thickness, second.shape.thickness) / 2) {
            throw Error(
                second.isFree() ? second.id : first.id,
                {TRANSLATABLE("physics", "“%1” and “%2” overlap by %3 m at the start. Move them apart."),
                 {first.id, second.id, toShortText(-overlap.touch.gap)}});
        }
    }
}

void fitPositions(const Model& model, Instant& instant) {
    constexpr int mostPasses = 100;
    constexpr double exact = 1e-13; // m
    double lookAhead = 1e-6;        // m
    for (int pass = 0;; ++pass) {
        const Misfit misfit(model, instant, lookAhead);
        if (!misfit.complaint) {
            return;
        }
        if (pass == mostPasses) {
            throw Error(*misfit.complaint);
        }
        Instant goal = instant;
        if (!shiftExactly(model, misfit, goal)) {
            goal = instant;
            closeGaps(model, misfit.constraints, misfit.rows, goal);
        }
        moveTowards(model, goal, misfit.worst + exact, instant);
        lookAhead = std::max(lookAhead, misfit.worst);
    }
}

} // namespace windfall::physics
