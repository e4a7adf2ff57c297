#pragma once

#include <QStringList>

#include <vector>

class QWidget;

namespace windfall::tests {

/// Weighs the program each time that it is back at Home, to see whether it grows.
class Memory {
public:
    struct Weighing {
        double megabytes = 0; ///< of the heap in use
        double objects = 0;   ///< QObjects, other than those of Home, which depend on the pupils
        int age = 0;          ///< the visits that this window has made
    };

    /// From here on, every QObject of every thread is counted.
    static void countObjects();

    void weigh(const QWidget& home, int age);

    [[nodiscard]] QStringList report() const;
    /// Whether the last quarter of the weighings is above the second, or old windows are above new ones. The
    /// first quarter is for the caches to fill.
    [[nodiscard]] bool hasGrown() const;

private:
    /// Quarters count from 1.
    [[nodiscard]] Weighing medianOfQuarter(int quarter) const;
    [[nodiscard]] Weighing medianOfAges(int youngest, int oldest) const;

    std::vector<Weighing> m_weighings;
};

} // namespace windfall::tests
