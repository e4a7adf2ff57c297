#include "physics/constraints/TouchChoice.h"

#include "physics/collision/BroadPhase.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// How far a track has turned at a touch, if one of its bodies is a track.
std::optional<double> courseOf(const Model& model, const FeaturePair& features) {
    for (const auto& [body, feature] :
         {std::pair{features.bodyA, features.featureA}, std::pair{features.bodyB, features.featureB}}) {
        if (model.bodies[body].shape.form == Shape::Form::Track) {
            return model.bodies[body].shape.features[feature].course;
        }
    }
    return std::nullopt;
}

bool pushAlike(const Touch& first, const Touch& second) {
    constexpr double alike = 1e-4; // rad
    const double side = first.features.bodyA == second.features.bodyA ? 1 : -1;
    return length(first.normal - side * second.normal) < alike;
}

struct Rival {
    Touch touch;
    double freedom = 0; ///< how little it would hinder the motion
    double bias = 0;
    bool hasSunk = false;
    bool wasHeld = false;
};

/// Of two that push alike: the one that curves less away, or else the one that will last longer.
bool standsFor(const Rival& first, const Rival& second) {
    constexpr double sameCurve = 1e-6; // m/s²
    if (std::abs(first.bias - second.bias) > sameCurve) {
        return first.bias < second.bias;
    }
    return first.touch.margin > second.touch.margin;
}

/// Of touches at one spot, those that push alike are one touch seen twice. Where two corners meet they may
/// also push differently; any one then keeps the bodies apart, so the one that hinders least is the true one.
/// If nothing tells which, none is chosen yet.
const Rival* chooseAmong(const std::vector<Rival>& rivals, double tie) {
    const Rival* best = &*std::ranges::max_element(rivals, {}, &Rival::freedom);
    const double enough = best->freedom - tie;
    for (const Rival& rival : rivals) {
        if (rival.freedom >= enough && rival.wasHeld) {
            best = &rival;
        }
    }
    const bool canWait =
        !best->wasHeld && best->freedom > -tie && std::ranges::none_of(rivals, &Rival::hasSunk);
    const Rival* chosen = best;
    for (const Rival& rival : rivals) {
        if (pushAlike(rival.touch, best->touch)) {
            chosen = standsFor(rival, *chosen) ? &rival : chosen;
        } else if (rival.freedom >= enough && canWait) {
            return nullptr;
        }
    }
    return chosen;
}

} // namespace

void notePlaceOnTrack(const Model& model, const Touch& touch, Contacts& contacts) {
    if (const std::optional<double> course = courseOf(model, touch.features)) {
        const BodyPair pair = touch.features.bodies();
        std::erase_if(contacts.trackPlaces, [&](const TrackPlace& place) { return place.pair == pair; });
        contacts.trackPlaces.push_back({pair, *course});
    }
}

bool isReal(const Model& model, const Contacts& contacts, const Touch& touch, double tolerance, bool coarse) {
    const double greatestSkew = coarse ? 0.1 : 1e-3;
    if (touch.margin < -tolerance || touch.skew > greatestSkew) {
        return false;
    }
    // The two stretches that cross at the foot of a loop differ by nearly a whole turn.
    constexpr double farthestCourse = 270 * radiansPerDegree;
    const auto place = std::ranges::find(contacts.trackPlaces, touch.features.bodies(), &TrackPlace::pair);
    return place == contacts.trackPlaces.end() ||
           std::abs(*courseOf(model, touch.features) - place->course) < farthestCourse;
}

std::vector<Touch> chooseTouches(const Model& model, const Instant& instant, BodyPair pair, double distance,
                                 double step, const Contacts& previous, Contacts& contacts) {
    const bool coarse = step > 0;
    const double thickness =
        std::min(model.bodies[pair.a].shape.thickness, model.bodies[pair.b].shape.thickness);
    const double coarseDepth = coarse ? thickness / 4 : 0;
    const double coarseSpot = std::min(distance, coarseDepth);

    std::vector<Touch> chosen;
    std::vector<std::vector<Rival>> spots;
    for (const Touch& touch : nearTouches(model, instant, pair, distance)) {
        const double tolerance = touchTolerance(model, instant, touch.features);
        if (touch.gap > tolerance + distance || touch.gap < -deepestTouch * tolerance - coarseDepth ||
            !isReal(model, contacts, touch, tolerance, coarse)) {
            continue;
        }
        notePlaceOnTrack(model, touch, contacts);
        const double spotSize = 2 * deepestTouch * tolerance + coarseSpot;
        if (touch.margin > spotSize) {
            chosen.push_back(touch);
            continue;
        }
        const Row row = normalRow(instant, touch);
        const double rate = row.rate(instant);
        const Rival rival{touch, coarse ? touch.gap + step * rate : rate, row.bias,
                          touch.gap < -tolerance / 8,
                          previous.find({Constraint::Source::Normal, touch.features}) != nullptr};
        const auto spot = std::ranges::find_if(spots, [&](const std::vector<Rival>& rivals) {
            return length(rivals.front().touch.point - touch.point) <= 2 * spotSize;
        });
        (spot != spots.end() ? *spot : spots.emplace_back()).push_back(rival);
    }

    constexpr double tiedSpeed = 1e-7; // m/s
    for (const std::vector<Rival>& rivals : spots) {
        const Rival* winner = chooseAmong(rivals, coarse ? 0 : tiedSpeed);
        if (winner == nullptr) {
            continue;
        }
        chosen.push_back(winner->touch);
        for (const Rival& rival : rivals) {
            if (!pushAlike(rival.touch, winner->touch)) {
                contacts.passedOver.push_back(rival.touch.features);
            }
        }
    }
    return chosen;
}

} // namespace windfall::physics
