#include "physics/collision/Boxes.h"

#include <bit>
#include <cstdint>
#include <numeric>

namespace windfall::physics {
namespace {

struct Cell {
    std::int32_t column = 0;
    std::int32_t row = 0;

    friend bool operator==(Cell, Cell) = default;
};

struct CellRange {
    Cell first;
    Cell last;

    [[nodiscard]] double count() const {
        return (1.0 + last.column - first.column) * (1.0 + last.row - first.row);
    }
};

/// Twice the median size, judged by a sample, so that a few long walls do not matter.
double cellSizeFor(std::span<const Box> boxes) {
    constexpr std::size_t samples = 63;
    std::vector<double> sizes;
    for (std::size_t index = 0; index < boxes.size(); index += 1 + boxes.size() / samples) {
        if (!boxes[index].isEmpty()) {
            const Vec2 diagonal = boxes[index].high - boxes[index].low;
            sizes.push_back(std::max(diagonal.x, diagonal.y));
        }
    }
    if (sizes.empty()) {
        return 1;
    }
    const auto median = sizes.begin() + std::ssize(sizes) / 2;
    std::ranges::nth_element(sizes, median);
    return std::max(2 * *median, 1e-9);
}

/// An endless grid, folded into a table of buckets. A box is entered in each cell that it covers.
class Grid {
public:
    Grid(std::span<const Box> boxes, std::span<const int> groups)
        : m_boxes(boxes), m_groups(groups), m_cellsPerMetre(1 / cellSizeFor(boxes)), m_ranges(boxes.size()),
          m_bucketEnds(std::bit_ceil(boxes.size() + 1)) {
        constexpr double mostCells = 64;
        for (int box = 0; box < std::ssize(boxes); ++box) {
            if (!boxes[box].isEmpty()) {
                m_ranges[box] = {cellOf(boxes[box].low), cellOf(boxes[box].high)};
                (m_ranges[box].count() > mostCells ? m_large : m_small).push_back(box);
            }
        }
        fillBuckets();
    }

    [[nodiscard]] std::vector<BoxPair> pairs() const {
        std::vector<BoxPair> found;
        found.reserve(4 * m_boxes.size());
        std::size_t start = 0;
        for (const std::size_t end : m_bucketEnds) {
            addPairsWithin(std::span(m_entries).subspan(start, end - start), found);
            start = end;
        }
        for (std::size_t index = 0; index < m_large.size(); ++index) {
            addPairsOf(m_large[index], m_small, found);
            addPairsOf(m_large[index], std::span(m_large).first(index), found);
        }
        return found;
    }

private:
    struct Entry {
        int box = 0;
        Cell cell;
        /// Bit 0 says that this is the box's first column, and bit 1 that it is its first row.
        unsigned firsts = 0;
    };

    [[nodiscard]] Cell cellOf(Vec2 point) const {
        // The offset makes every index positive, so that cutting off its fraction rounds it down.
        constexpr double offset = 1e9;
        const auto index = [&](double metres) {
            return static_cast<std::int32_t>(std::clamp(metres * m_cellsPerMetre + offset, 0.0, 2 * offset));
        };
        return {index(point.x), index(point.y)};
    }

    [[nodiscard]] std::size_t bucketOf(Cell cell) const {
        constexpr std::size_t rowStride = 40'503; // odd, and far from a simple share of any power of two
        return (cell.column + rowStride * cell.row) & (m_bucketEnds.size() - 1);
    }

    template <typename Visitor>
    void forEachEntry(Visitor visit) const {
        for (const int box : m_small) {
            const auto [first, last] = m_ranges[box];
            for (std::int32_t row = first.row; row <= last.row; ++row) {
                for (std::int32_t column = first.column; column <= last.column; ++column) {
                    const unsigned firsts = (column == first.column ? 1U : 0U) | (row == first.row ? 2U : 0U);
                    visit(Entry{box, {column, row}, firsts});
                }
            }
        }
    }

    void fillBuckets() {
        forEachEntry([&](const Entry& entry) { ++m_bucketEnds[bucketOf(entry.cell)]; });
        m_entries.resize(std::reduce(m_bucketEnds.begin(), m_bucketEnds.end()));
        std::exclusive_scan(m_bucketEnds.begin(), m_bucketEnds.end(), m_bucketEnds.begin(), std::size_t{0});
        forEachEntry([&](const Entry& entry) { m_entries[m_bucketEnds[bucketOf(entry.cell)]++] = entry; });
    }

    [[nodiscard]] bool arePair(int first, int second) const {
        return m_groups[first] != m_groups[second] && m_boxes[first].meets(m_boxes[second]);
    }

    /// Two boxes may share several cells. Only the first of those reports them.
    void addPairsWithin(std::span<const Entry> bucket, std::vector<BoxPair>& found) const {
        for (auto first = bucket.begin(); first != bucket.end(); ++first) {
            for (auto second = first + 1; second != bucket.end(); ++second) {
                if ((first->firsts | second->firsts) == 3 && first->cell == second->cell &&
                    arePair(first->box, second->box)) {
                    found.push_back({first->box, second->box});
                }
            }
        }
    }

    void addPairsOf(int box, std::span<const int> others, std::vector<BoxPair>& found) const {
        for (const int other : others) {
            if (arePair(box, other)) {
                found.push_back({std::min(box, other), std::max(box, other)});
            }
        }
    }

    std::span<const Box> m_boxes;
    std::span<const int> m_groups;
    double m_cellsPerMetre;
    std::vector<CellRange> m_ranges;
    std::vector<int> m_small;
    std::vector<int> m_large; ///< too large for the grid, and tried against all
    std::vector<std::size_t> m_bucketEnds;
    std::vector<Entry> m_entries;
};

} // namespace

std::vector<BoxPair> meetingBoxes(std::span<const Box> boxes, std::span<const int> groups) {
    return Grid(boxes, groups).pairs();
}

} // namespace windfall::physics
