#pragma once

#include <QWidget>

#include <functional>
#include <vector>

class QRandomGenerator;

namespace windfall::tests {

class Pen;
class User;

/// What it takes to get to a place.
struct Trip {
    User& user;
    const Pen& pen;
    QRandomGenerator& random;
};

/// A part of the program that the monkey is taken to, since by chance it would seldom get there.
struct Place {
    QString name;
    /// Whether this visible widget shows that the monkey is here.
    std::function<bool(const QWidget&)> isSign;
    /// From Home. It is null for a place that is only passed through.
    std::function<void(const Trip&)> go{};
    int visits = 1; ///< in each round of all places
};

/// Where the signs of several are seen, the first counts.
const std::vector<Place>& allPlaces();

} // namespace windfall::tests
