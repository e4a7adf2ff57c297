#pragma once

#include "physics/soft/Particles.h"

#include <boost/align/aligned_allocator.hpp>

namespace windfall::physics {

/// The longest substep, in seconds, at which a cloth's threads are as stiff as they are meant to be.
double longestSubstepFor(const SoftBody& cloth);

/// A cloth during one step, laid out so that eight threads are pulled at once.
///
/// Its points are in four planes, by whether their row and their column are even or odd. The threads between
/// two planes then share no point, and lie side by side. Floats are enough, since each point's shift counts
/// from where the step began, and a loose cloth's from a frame that falls with it.
class Weave {
public:
    /// Aligned, so that no eight of them straddle two lines of the cache.
    using Floats = std::vector<float, boost::alignment::aligned_allocator<float, 64>>;

    /// The threads that run one way, each in the slot of its first point.
    struct Threads {
        Floats startX; ///< from end to end, m
        Floats startY;
        Floats masses; ///< that each feels, with its give, kg; 0 where there is none
        Floats pulls;  ///< squared, in the last substep, (kg·m)²
        float lengthSquared = 0;
        float mostPull = 0; ///< squared
    };

    struct Points {
        Floats x;
        Floats y;
        Floats lastX;
        Floats lastY;
        Floats inverseMasses;
        Floats dragShares;
    };

    /// In a substep that is cut short, threads are no stiffer than a `fullSubstep` allows.
    void load(const SoftBody& cloth, const SoftState& state, const Particles& particles, int firstPoint,
              double fullSubstep);
    /// Moves the points, pulls each thread once, and tears those that bear too much. A thread never pushes.
    void takeSubstep(const World& world, bool isLast);

    // Whatever touches the cloth works on the particles. Points are numbered as there.
    void show(int point, Particles& particles) const;
    void takeBack(int point, const Particles& particles);

    /// Shows all its points, and writes its threads' tensions.
    void store(Particles& particles, SoftState& state) const;

private:
    void layOut(const Figure& figure);
    void loadThreads(const SoftBody::Threads& kind, const std::vector<double>& tensions, int stride,
                     double pointMass, double fullSubstep, Threads& threads) const;

    int m_firstPoint = 0;
    int m_columns = 0;
    int m_planeColumns = 0;
    int m_planeSize = 0; ///< with room for the runs that begin a row further on
    int m_runLength = 0;
    std::vector<int> m_slots;
    std::vector<Vec2> m_starts;
    Points m_points;
    Threads m_across;
    Threads m_down;

    double m_substep = 0;
    bool m_isLoose = false;
    Vec2 m_frameShift;
    Vec2 m_frameMove;
};

} // namespace windfall::physics
